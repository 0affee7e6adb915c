import { bearing, distance } from "../chart/geometry";
import { headingName } from "../format";
import { waitingFor } from "../party/stations";
import type { BattleView, ShipView } from "../protocol";
import { useTable } from "./table";

/** How many of an update's lines a screen reader hears; the rest are in the log. */
const ANNOUNCED_LINES = 12;

/** The battle for a screen reader: the news as it comes, and the chart in words. */
export function Announcer() {
  const table = useTable();
  const { view } = table;
  const lines = table.session.news.value.slice(-ANNOUNCED_LINES).map((line) => line.text);
  const origin = table.ship(view.seats.find((seat) => seat.yours)?.ship ?? view.acting) ?? view.ships[0];
  return (
    <>
      <div class="unseen" role="status">
        {lines.length > 0 && <p>{lines.join(" ")}</p>}
        <p>{table.decision.value?.prompt}</p>
        <p>{waitingFor(view.seats)}</p>
      </div>
      <section class="unseen" aria-label="The chart in words">
        <ul>
          {view.ships.map((ship) => (
            <li key={ship.id}>{describe(view, ship, origin ?? ship)}</li>
          ))}
        </ul>
      </section>
    </>
  );
}

function describe({ ground, sides }: BattleView, ship: ShipView, origin: ShipView): string {
  const point = (degrees: number) => headingName((Math.round(degrees / 45) * 45) % 360);
  const apart = `${Math.round(distance(origin.pose, ship.pose))} ${ground.kind === "levels" ? "range levels" : "ft"}`;
  const facts = [
    ship !== origin && `${apart} ${point(bearing(origin.pose, ship.pose))} of ${origin.name}`,
    ground.kind === "map" && `heading ${headingName(ship.pose.heading)}`,
    ...ship.conditions,
  ];
  return `${[`${ship.name}, of ${sides[ship.side]}`, ...facts].filter(Boolean).join(", ")}.`;
}
