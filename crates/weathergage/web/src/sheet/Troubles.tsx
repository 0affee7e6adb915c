import { Droplets, Flame } from "lucide-preact";
import { useTable } from "../battle/table";
import { classes, counted, range } from "../format";
import type { Sheet, TroubleView } from "../protocol";
import { once } from "../ui/hooks";
import "./troubles.css";

export const troublesOf = (sheet?: Sheet | null) =>
  sheet?.pictures.flatMap((picture) => (picture.kind === "troubles" ? picture.troubles : [])) ?? [];

/** Leaks and fires, each with its countdown and, on her turn, a button that sends a party to it. */
export function Troubles({ troubles }: { troubles: TroubleView[] }) {
  const table = useTable();
  const decision = table.decision.value;
  if (troubles.length === 0) return null;
  return (
    <ul class="troubles" aria-label="Leaks and fires">
      {troubles.map((trouble) => (
        <li key={trouble.label}>
          <Fuse trouble={trouble} />
          <p>
            <b>{trouble.label}.</b> {trouble.threat}.{" "}
            <span class="soft">
              {trouble.remedy}
              {trouble.party > 0 && `; ${counted(trouble.party, "hand")} went this round`}.
            </span>
          </p>
          {decision && trouble.order && (
            <button
              type="button"
              class="small urgent"
              aria-label={`Send a party: ${trouble.label}`}
              onClick={once(() => table.give(decision.id, trouble.order))}
            >
              Send a party
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The countdowns alone, for under her name. */
export function Fuses({ sheet }: { sheet?: Sheet | null }) {
  const troubles = troublesOf(sheet);
  if (troubles.length === 0) return null;
  return (
    <p class="fuses">
      {troubles.map((trouble) => (
        <Fuse key={trouble.label} trouble={trouble} />
      ))}
    </p>
  );
}

function Fuse({ trouble: { is_fire, label, rounds_left, fuse, threat } }: { trouble: TroubleView }) {
  const Icon = is_fire ? Flame : Droplets;
  const words = `${label}: ${counted(rounds_left, "round")} left`;
  return (
    <span class={classes("fuse", rounds_left <= 1 && "short")} role="img" aria-label={words} title={threat}>
      <Icon aria-hidden="true" />
      {range(fuse).map((index) => (
        <i key={index} class={classes(index < rounds_left && "left")} />
      ))}
    </span>
  );
}
