// Ways to pick among the moves that the engine offers. None of them decides what is legal.
import { polygonHull } from "d3-polygon";
import { bearing, bowOf, distance, least, swing } from "../chart/geometry";
import type { Look, MoveOffer, Point, Pose } from "../protocol";

export type Nudge = "port" | "starboard" | "farther" | "shorter" | "elsewhere";

const turnOf = (move: MoveOffer, from: Pose) => Math.round(swing(from.heading, move.pose.heading));

/** Feet sailed; negative when she goes astern. */
function runOf({ path, pose }: MoveOffer, from: Pose): number {
  const length = path.reduce((sum, point, index) => sum + distance(point, path[index - 1] ?? point), 0);
  const astern =
    Math.abs(swing(from.heading, bearing(from, pose))) > 90 + Math.abs(swing(from.heading, pose.heading)) / 2;
  return Math.round(astern ? -length : length);
}

export const straightAhead = (moves: MoveOffer[], from: Pose) =>
  least(moves, (move) => Math.abs(turnOf(move, from)) * 1e4 - runOf(move, from));

/** A long ship's center barely moves as she turns, so a drag is matched by where her bow ends. */
export const nearestByBow = (moves: MoveOffer[], look: Look, bow: Point) =>
  least(moves, (move) => distance(bowOf(move.pose, look), bow));

/** The offer one notch from `move`, if there is one. "elsewhere" keeps the run and the turn, and turns at another point. */
export function nudged(moves: MoveOffer[], move: MoveOffer, from: Pose, nudge: Nudge): MoveOffer | undefined {
  const [turn, run] = [turnOf(move, from), runOf(move, from)];
  const changes = moves.map((other) => ({ other, turn: turnOf(other, from) - turn, run: runOf(other, from) - run }));
  if (nudge === "elsewhere") {
    const alike = changes.filter((change) => change.turn === 0 && change.run === 0).map(({ other }) => other);
    return alike.length > 1 ? alike[(alike.indexOf(move) + 1) % alike.length] : undefined;
  }
  const sign = nudge === "port" || nudge === "shorter" ? -1 : 1;
  const turning = nudge === "port" || nudge === "starboard";
  const candidates = changes.filter((change) => (turning ? change.turn : change.run) * sign > 0);
  const cost = (change: (typeof changes)[number]) =>
    Math.abs(change.turn) * 1e6 + Math.abs(change.run) * 1e3 + distance(change.other.pose, move.pose);
  return least(candidates, cost)?.other;
}

/** Polygons that together cover where her bow can end: one for each pair of neighboring headings. */
export function reachableWater(moves: MoveOffer[], from: Pose, look: Look): Point[][] {
  const turns = [...new Set(moves.map((move) => turnOf(move, from)))].sort((a, b) => a - b);
  return turns.map((turn, index) => {
    const near = moves.filter((move) => [turn, turns[index + 1]].includes(turnOf(move, from)));
    const points = [from, ...near.flatMap((move) => [move.pose, bowOf(move.pose, look)])];
    const outline = polygonHull(points.map(({ x, y }) => [x, y])) ?? [];
    return outline.map(([x, y]) => ({ x, y }));
  });
}
