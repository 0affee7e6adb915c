import { ArrowUpLeft, ArrowUpRight, ChevronsDown, ChevronsUp, type LucideIcon, Route, ShipWheel } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { classes } from "../format";
import type { DecisionView } from "../protocol";
import { once, useShortcuts } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { type Nudge, nudged } from "./steering";
import { useTable } from "./table";
import { usePreview } from "./usePreview";

const CONTROLS: { nudge: Nudge; icon: LucideIcon; label: string; key: string }[] = [
  { nudge: "port", icon: ArrowUpLeft, label: "Steer to port", key: "a" },
  { nudge: "farther", icon: ChevronsUp, label: "Go farther", key: "w" },
  { nudge: "shorter", icon: ChevronsDown, label: "Go less far", key: "s" },
  { nudge: "starboard", icon: ArrowUpRight, label: "Steer to starboard", key: "d" },
  { nudge: "elsewhere", icon: Route, label: "Turn sooner or later", key: "t" },
];

/** Buttons and keys that steer the ghost, and the button that makes its move. */
export function Helm({ decision }: { decision: DecisionView }) {
  const table = useTable();
  const move = table.move.value;
  const from = table.ship(decision.ship)?.pose;

  const preview = usePreview(decision, move);
  useEffect(() => {
    table.preview.value = preview.value;
  }, [preview.value]);

  const controls = CONTROLS.map((control) => {
    const next = move && from && nudged(decision.offers.moves, move, from, control.nudge);
    const steer = () => {
      table.steered.value = next ?? move;
    };
    return { ...control, possible: !!next, steer };
  });
  const confirm = () => move && table.give(decision.id, move.order);
  useShortcuts({ m: confirm, ...Object.fromEntries(controls.map(({ key, steer }) => [key, steer])) });

  return (
    <>
      <fieldset class="helm" aria-label="Steer the ghost ship">
        {controls.map(({ icon, label, key, possible, steer }) => (
          <IconButton
            key={key}
            icon={icon}
            label={label}
            shortcut={key.toUpperCase()}
            disabled={!possible}
            onClick={steer}
          />
        ))}
      </fieldset>
      <button
        type="button"
        class={classes("step move", move?.warning ? "urgent" : "primary")}
        title="Move (M)"
        onClick={once(confirm)}
      >
        <strong>
          <ShipWheel aria-hidden="true" /> Move
        </strong>
        <small aria-live="polite">{[move?.label, move?.warning].filter(Boolean).join(". ")}</small>
      </button>
    </>
  );
}
