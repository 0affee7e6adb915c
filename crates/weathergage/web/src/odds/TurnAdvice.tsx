import { signal } from "@preact/signals";
import { Lightbulb } from "lucide-preact";
import { api } from "../api";
import { useTable } from "../battle/table";
import { same } from "../forms/values";
import type { Counsel, DecisionId, DecisionView } from "../protocol";
import { useShortcuts } from "../ui/hooks";
import { Advice } from "./Advice";

/** Advice, once asked for, follows the rest of that turn. */
const advised = signal<`${number} ${DecisionId}` | undefined>(undefined);

function useAdvised(decision: DecisionView) {
  const turn = `${useTable().session.id} ${decision.id}` as const;
  const isOpen = advised.value === turn;
  const toggle = () => {
    advised.value = isOpen ? undefined : turn;
  };
  return { isOpen, toggle };
}

export function AdviseButton({ decision }: { decision: DecisionView }) {
  const { isOpen, toggle } = useAdvised(decision);
  useShortcuts({ h: toggle });
  return (
    <button type="button" class="small" title="Advise me (H)" aria-expanded={isOpen} onClick={toggle}>
      <Lightbulb aria-hidden="true" /> Advise me
    </button>
  );
}

export function TurnAdvice({ decision }: { decision: DecisionView }) {
  const table = useTable();
  if (!useAdvised(decision).isOpen) return null;
  const showMove = ({ order }: Counsel) => {
    table.steered.value = decision.offers.moves.find((move) => same(move.order, order)) ?? table.steered.value;
  };
  return (
    <Advice
      ask={(signal) => api.advice(table.session.id, decision.id, signal)}
      moment={decision}
      onGive={({ order, hero }) =>
        hero
          ? table.command({ kind: "plan", ship: decision.ship, station: hero, order })
          : table.give(decision.id, order)
      }
      onPoint={showMove}
    />
  );
}
