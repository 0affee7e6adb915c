// Bodies are drawn as a curve with a thickness. Here y runs down the page, as in SVG.
import { range } from "../format";

export type Spot = [x: number, y: number];
/** A place for each share of the way, from 0 to 1. */
export type Curve = (share: number) => Spot;

const STEPS = 36;

export function bezier(a: Spot, b: Spot, c: Spot, d: Spot): Curve {
  return (t) => {
    const along = (axis: 0 | 1) =>
      (1 - t) ** 3 * a[axis] + 3 * (1 - t) ** 2 * t * b[axis] + 3 * (1 - t) * t * t * c[axis] + t ** 3 * d[axis];
    return [along(0), along(1)];
  };
}

/** A place so far to one side of a curve. */
export function beside(curve: Curve, share: number, offset: number): Spot {
  const [[x, y], [fromX, fromY], [toX, toY]] = [curve(share), curve(share - 0.005), curve(share + 0.005)];
  const length = Math.hypot(toX - fromX, toY - fromY);
  return [x - ((toY - fromY) / length) * offset, y + ((toX - fromX) / length) * offset];
}

export const through = (spots: Spot[]) => `M${spots.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;

export const shares = (count: number, from = 0, to = 1) =>
  range(count).map((index) => from + ((to - from) * index) / (count - 1));

/** The outline of a neck, a tail or an arm. `girth` gives half its thickness along the way. */
export function limb(curve: Curve, girth: (share: number) => number): string {
  const side = (sign: number) => shares(STEPS).map((share) => beside(curve, share, sign * girth(share)));
  return `${through([...side(1), ...side(-1).toReversed()])}z`;
}

export const tapering = (girth: number) => (share: number) => girth * (1 - share) ** 0.8 + 0.15;

/** Short strokes down one side of a limb, as an engraver shades it. */
export const hatching = (curve: Curve, girth: (share: number) => number, count: number) =>
  shares(count, 0.04, 0.94)
    .map((share) => through([beside(curve, share, girth(share)), beside(curve, share + 0.012, girth(share) * 0.3)]))
    .join("");

/** A saw-toothed fin along a limb, from `root` to `tip` off its middle. */
export function crest(curve: Curve, root: number, tip: number, teeth: number, from: number, to: number): string {
  const step = (to - from) / teeth;
  const tooth = (share: number) =>
    `${through([beside(curve, share, root), beside(curve, share + step, tip), beside(curve, share + step, root)])}z`;
  return shares(teeth, from, to - step)
    .map(tooth)
    .join("");
}

/** An arm that leaves `from` at an angle from straight up, and ends in a curl. Angles are in degrees. */
export function tentacle(from: Spot, angle: number, length: number, bend: number, curl: number): Curve {
  const spots: Spot[] = [from];
  for (const share of shares(STEPS * 2)) {
    const heading = ((angle + bend * Math.sin(share * 4) + curl * share ** 4) * Math.PI) / 180;
    const [x, y] = spots.at(-1) as Spot;
    spots.push([x + (Math.sin(heading) * length) / (STEPS * 2), y - (Math.cos(heading) * length) / (STEPS * 2)]);
  }
  return (share) => {
    const place = share * STEPS * 2;
    const index = Math.max(0, Math.min(STEPS * 2 - 1, Math.floor(place)));
    const [[x, y], [toX, toY]] = [spots[index], spots[index + 1]] as [Spot, Spot];
    return [x + (toX - x) * (place - index), y + (toY - y) * (place - index)];
  };
}
