import { clamp } from "../chart/geometry";
import type { Drawn } from "../chart/ShipArt";
import { classes } from "../format";
import type { Ground, Zone } from "../protocol";
import { sideClass } from "../ui/Flag";
import { type Axis, rangeWords } from "./layout";

interface Props {
  ground: Ground;
  axis: Axis;
  ship: Drawn;
  /** Her place, or the one that a move would take her to. */
  from: number;
  /** The sides of her to draw them on: 1 for the east, -1 for the west. */
  ways: number[];
}

/** A weapon's long range follows on in the row of its short one. */
function inRows(zones: Zone[]) {
  const rows: Zone[][] = [];
  for (const zone of zones) {
    const row = rows.at(-1);
    if (zone.long && row?.at(-1)?.far === zone.near) row.push(zone);
    else rows.push([zone]);
  }
  return rows;
}

/** A bar for each of a ship's weapons, over the ranges that it covers. */
export function Reaches({ ground, axis, ship, from, ways }: Props) {
  // A level is a stretch of water, with its mark in the middle.
  const overhang = ground.kind === "levels" ? 0.5 : 0;
  const bar = ({ near, far }: Zone, way: number) => {
    const start = near === 0 && ways.length > 1 ? 0 : near - overhang;
    const [a = 0, b = 0] = [start, far + overhang].map((range) => clamp(axis.xOf(from + way * range), 0, axis.width));
    return a === b ? [] : { left: `${Math.min(a, b)}px`, width: `${Math.abs(b - a)}px` };
  };
  return (
    <ul class={`reaches ${sideClass(ship.side)}`} aria-label={`The reach of ${ship.name}’s weapons`}>
      {inRows(ship.zones ?? []).map((row, index) => (
        <li key={index}>
          <span class="unseen">
            {row
              .map(({ label, near, far }) => `${label}: ${rangeWords(ground, near)} to ${rangeWords(ground, far)}`)
              .join(". ")}
          </span>
          {row.flatMap((zone) =>
            ways
              .flatMap((way) => bar(zone, way))
              .map((style, side) => (
                <span
                  key={`${zone.far} ${side}`}
                  class={classes("reach-bar", zone.ready && "ready", zone.long && "long")}
                  style={style}
                  aria-hidden="true"
                >
                  {zone.label}
                </span>
              )),
          )}
        </li>
      ))}
    </ul>
  );
}
