import { useEffect, useRef } from "preact/hooks";
import { Goals } from "../coast/Goals";
import { classes } from "../format";
import { InviteButton } from "../party/Invite";
import { Flag, sideClass } from "../ui/Flag";
import { Gauge } from "../ui/Gauge";
import { HarborLink } from "../ui/HarborLink";
import { useTable } from "./table";

/** The battle's name and round, and its ships in turn order. */
export function Heading() {
  const { view } = useTable();
  return (
    <div class="heading">
      <header class="cartouche panel">
        <HarborLink />
        <div>
          <h1>{view.title}</h1>
          <p>
            <strong>{view.round ? `Round ${view.round}` : "Before the first round"}</strong>
            <span class="soft"> · {view.rules.game}</span>
          </p>
        </div>
      </header>
      <Roster />
      <InviteButton />
      <Goals />
    </div>
  );
}

export function Roster() {
  const table = useTable();
  const { view } = table;
  const acting = table.decision.value?.ship ?? view.acting;
  const ships = view.ships.toSorted((a, b) => view.turn_order.indexOf(a.id) - view.turn_order.indexOf(b.id));
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [acting]);
  return (
    <ol ref={list} class="roster" aria-label="Ships, in turn order">
      {ships.map((ship) => (
        <li key={ship.id}>
          <button
            type="button"
            class={classes("panel", sideClass(ship.side), !ship.in_fight && "out")}
            aria-current={ship.id === acting}
            aria-pressed={ship.id === table.selected.value}
            title={`${view.sides[ship.side]}: open her sheet`}
            onClick={() => table.select(ship.id === table.selected.value ? undefined : ship.id)}
          >
            <Flag side={ship.side} />
            <span class="ship-name">{ship.name}</span>
            <Gauge share={ship.hull} label="hull" />
            <small>
              {ship.in_fight
                ? (ship.sheet?.headline[0] ?? (ship.conditions.join(", ") || ship.class))
                : ship.conditions[0]}
            </small>
          </button>
        </li>
      ))}
    </ol>
  );
}
