// Where things go on the range ruler. Places are in the ground's units, feet or levels, and the rest in pixels.
import { departed, onTheWater } from "../chart/Fleet";
import { clamp, least, mix } from "../chart/geometry";
import type { Drawn } from "../chart/ShipArt";
import { number, range } from "../format";
import type { Ground } from "../protocol";

export interface Span {
  west: number;
  east: number;
}

/** A ship as she is drawn. Ships that share a place are moved apart, so `x` may be off her mark. */
export interface Berth {
  ship: Drawn;
  x: number;
  /** 1 with her bow to the east, and -1 to the west. */
  facing: number;
}

/** How a kind of ground is measured: what places snap to, the water kept beyond the ships, and the least shown. */
export const gradeOf = (ground: Ground) =>
  ground.kind === "levels" ? { snap: 1, margin: 0.8, least: 5.6 } : { snap: 10, margin: 80, least: 480 };

export function spanOf(ground: Ground, places: number[]): Span {
  const { margin, least } = gradeOf(ground);
  const [west, east] = places.length > 0 ? [Math.min(...places), Math.max(...places)] : [0, 0];
  const half = Math.max(least / 2, (east - west) / 2 + Math.max(margin, (east - west) * 0.16));
  return { west: (west + east) / 2 - half, east: (west + east) / 2 + half };
}

/** Lays a span across `width` pixels. */
export const axisOf = ({ west, east }: Span, width: number) => ({
  west,
  east,
  width,
  xOf: (place: number) => ((place - west) / (east - west)) * width,
  placeOf: (x: number) => mix(west, east, x / width),
});

export type Axis = ReturnType<typeof axisOf>;

/** "Very Long", "300 ft". */
export const rangeWords = (ground: Ground, distance: number) =>
  ground.kind === "levels"
    ? (ground.names[Math.round(distance)] ?? ground.names.at(-1) ?? "")
    : `${number(Math.round(distance))} ft`;

/** Round distances either side of `origin`, at least `room` pixels apart, and the pixels between them. */
export function graduations(ground: Ground, { west, east, width, xOf }: Axis, origin: number, room: number) {
  const finest = Math.max(gradeOf(ground).snap, ((east - west) * room) / width);
  const power = 10 ** Math.floor(Math.log10(finest));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= finest) ?? 10);
  const first = Math.ceil((west - origin) / step);
  const marks = range(Math.floor((east - origin) / step) - first + 1).map((index) => {
    const count = first + index;
    return { count, x: xOf(origin + count * step), name: rangeWords(ground, Math.abs(count * step)) };
  });
  return { marks, pitch: xOf(west + step) };
}

/** The centers of boxes kept in order, clear of each other and inside `width`, each near where it is wanted. */
export function spread(boxes: { x: number; width: number }[], width: number): number[] {
  const runs: { count: number; width: number; left: number }[] = [];
  const inside = (left: number, size: number) => clamp(left, 0, Math.max(0, width - size));
  for (const box of boxes) {
    let run = { count: 1, width: box.width, left: inside(box.x - box.width / 2, box.width) };
    for (let last = runs.at(-1); last && last.left + last.width > run.left; last = runs.at(-1)) {
      const [count, size] = [last.count + run.count, last.width + run.width];
      const left = (last.left * last.count + (run.left - last.width) * run.count) / count;
      run = { count, width: size, left: inside(left, size) };
      runs.pop();
    }
    runs.push(run);
  }
  const waiting = [...boxes];
  return runs.flatMap(({ count, left }) => {
    let edge = left;
    return waiting.splice(0, count).map((box) => {
      edge += box.width;
      return edge - box.width / 2;
    });
  });
}

/** The length that she is drawn at, in feet. Small boats are drawn larger than their share. */
export const drawnLength = ({ look }: Pick<Drawn, "look">) => 36 + look.length * 0.64;

/** With her bowsprit and her flag. */
const ROOM_FOR_A_SHIP = 1.22;
export const HEIGHT_OF_A_SHIP = 0.86;

/** Places ships, given from west to east, as large as `headroom` and their number allow. `scale` is pixels to the foot. */
export function berthsOf(ships: Drawn[], axis: Axis, headroom: number) {
  const { width } = axis;
  const lengths = ships.map(drawnLength);
  const [total, longest] = [lengths.reduce((sum, length) => sum + length, 0), Math.max(90, ...lengths)];
  const scale = Math.min(
    (width * 0.8) / total / ROOM_FOR_A_SHIP,
    (width * 0.27) / longest,
    headroom / HEIGHT_OF_A_SHIP / longest,
  );
  const wanted = ships.map((ship) => ({
    x: axis.xOf(ship.pose.x),
    width: drawnLength(ship) * scale * ROOM_FOR_A_SHIP,
  }));
  const berths = spread(wanted, width).map((x, index): Berth => {
    const ship = ships[index] as Drawn;
    return { ship, x, facing: facingOf(ship, ships) };
  });
  return { scale, berths };
}

/** She points the way that she is going, or else at her nearest enemy. */
function facingOf(ship: Drawn, westToEast: Drawn[]): number {
  const easting = Math.sin((ship.pose.heading * Math.PI) / 180);
  if (Math.abs(easting) > 0.7) return Math.sign(easting);
  const enemies = westToEast.filter((other) => other.side !== ship.side && !departed(other));
  const nearest = least(enemies, (other) => Math.abs(other.pose.x - ship.pose.x) + (onTheWater(other) ? 0 : 1e6));
  return nearest && westToEast.indexOf(nearest) < westToEast.indexOf(ship) ? -1 : 1;
}
