// The sea is in feet with y to the north; SVG has y downward. The functions that write SVG do the flip.
import type { Look, Point, Pose } from "../protocol";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

export const bearing = (from: Point, to: Point) =>
  ((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI + 360) % 360;

/** The shorter way round, in degrees: negative to port. */
export const swing = (from: number, to: number) => ((to - from + 540) % 360) - 180;

/** Where a point on deck (x to starboard, y toward the bow) is on the sea. */
export function onSea(pose: Pose, deck: Point): Point {
  const angle = (pose.heading * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: pose.x + deck.x * cos + deck.y * sin, y: pose.y - deck.x * sin + deck.y * cos };
}

export const bowOf = (pose: Pose, look: Look) => onSea(pose, { x: 0, y: look.length / 2 });

/** The corners of the square that a ship fits in, whichever way she heads. */
export function berth(at: Point, look: Look): Point[] {
  const half = look.length / 2;
  return [
    { x: at.x - half, y: at.y - half },
    { x: at.x - half, y: at.y + half },
    { x: at.x + half, y: at.y + half },
    { x: at.x + half, y: at.y - half },
  ];
}

export const holds = ({ left, right, top, bottom }: Box, { x, y }: Point) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** The box around some points, as SVG sees them. */
export function bounds(points: Point[]): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => -point.y);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

export const placed = (pose: Pose) => `translate(${pose.x} ${-pose.y}) rotate(${pose.heading})`;

export const polyline = (points: Point[]) =>
  points.map((point, index) => `${index ? "L" : "M"}${point.x.toFixed(1)} ${(-point.y).toFixed(1)}`).join("");

/** A number from 0 to 1 that looks random but is the same at every drawing. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
