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
  Math.hypot(disc.x - clamp(disc.x, box.left, box.right), disc.y - clamp(disc.y, box.top, box.bottom)) < disc.radius;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/**
 * Labels earlier in the list get the better places. One whose ship is out of sight waits at the edge of `clear`.
 * `fixtures` are the chart's own furniture, such as its compass.
 */
export function placeLabels(labels: Label[], clear: Box, obstacles: Disc[], fixtures: Box[]) {
  const discs = [...obstacles, ...labels.flatMap((label) => label.hull)];
  const taken: Box[] = [];
  return labels.map(({ width, height, center, hull, direction: last }) => {
    const boxAt = (left: number, top: number) => ({ left, top, right: left + width, bottom: top + height });
    const candidates = DIRECTIONS.map(([dx, dy], direction) => {
      let out = 0;
      const free = () => boxAt(center.x + dx * out - width / 2, center.y + dy * out - height / 2);
      while (hull.some((disc) => touches(free(), disc))) out += STEP;
      const { left, top } = free();
      const box = boxAt(clamp(left, clear.left, clear.right - width), clamp(top, clear.top, clear.bottom - height));
      const covered =
        discs.filter((disc) => touches(box, disc)).length * 600 +
        fixtures.reduce((sum, fixture) => sum + overlap(box, fixture), 0) * 4 +
        taken.reduce((sum, other) => sum + overlap(box, other), 0);
      const gap = Math.hypot(
        center.x - clamp(center.x, box.left, box.right),
        center.y - clamp(center.y, box.top, box.bottom),
      );
      return { box, direction, cost: covered + gap * 2 + direction * 8 - (direction === last ? 80 : 0) };
    });
    const best = least(candidates, ({ cost }) => cost) ?? { box: boxAt(0, 0), direction: 0 };
    taken.push(best.box);
    return best;
  });
}
