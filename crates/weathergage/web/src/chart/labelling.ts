// Finds each ship's label a place beside her that covers as little else as it can. All in pixels.
import type { Point } from "../protocol";
import { type Box, clamp, least } from "./geometry";

export interface Disc extends Point {
  radius: number;
}

export interface Label {
  width: number;
  height: number;
  center: Point;
  /** Her hull, roughly. */
  hull: Disc[];
  /** The direction that it took last time, which it keeps unless another is clearly better. */
  direction?: number;
  /** What it is left out for, sooner than cover it: other labels, or those and ships too. */
  yields?: "to labels" | "to all";
}

/** Below, above, right, left, then the corners. */
const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.7, 0.7],
  [-0.7, 0.7],
  [0.7, -0.7],
  [-0.7, -0.7],
] as const;

const STEP = 4;

const touches = (box: Box, disc: Disc) =>
  (disc.x - clamp(disc.x, box.left, box.right)) ** 2 + (disc.y - clamp(disc.y, box.top, box.bottom)) ** 2 <
  disc.radius ** 2;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/**
 * Labels earlier in the list get the better places. One whose ship is out of sight waits at the edge of `clear`.
 * One that yields gets no place if she is out of sight or there is no room.
 * `fixtures` are the chart's own furniture, such as its compass.
 */
export function placeLabels(labels: Label[], clear: Box, obstacles: Disc[], fixtures: Box[]) {
  const discs = [...obstacles, ...labels.flatMap((label) => label.hull)];
  const taken: Box[] = [];
  return labels.map(({ width, height, center, hull, direction: last, yields }) => {
    if (yields && !hull.some((disc) => touches(clear, disc))) return undefined;
    const boxAt = (left: number, top: number) => ({ left, top, right: left + width, bottom: top + height });
    const candidates = DIRECTIONS.flatMap(([dx, dy], direction) => {
      let out = 0;
      const free = () => boxAt(center.x + dx * out - width / 2, center.y + dy * out - height / 2);
      while (hull.some((disc) => touches(free(), disc))) out += STEP;
      const { left, top } = free();
      const box = boxAt(clamp(left, clear.left, clear.right - width), clamp(top, clear.top, clear.bottom - height));
      const onShips = discs.filter((disc) => touches(box, disc)).length * 600;
      const onLabels = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      if (yields && (onLabels > 0 || (yields === "to all" && onShips > 0))) return [];
      // Covering words is worse than covering part of a ship.
      const covered = onShips + fixtures.reduce((sum, fixture) => sum + overlap(box, fixture), onLabels) * 4;
      const gap = Math.hypot(
        center.x - clamp(center.x, box.left, box.right),
        center.y - clamp(center.y, box.top, box.bottom),
      );
      return { box, direction, cost: covered + gap * 2 + direction * 8 - (direction === last ? 80 : 0) };
    });
    const best = least(candidates, ({ cost }) => cost);
    if (best) taken.push(best.box);
    return best;
  });
}
