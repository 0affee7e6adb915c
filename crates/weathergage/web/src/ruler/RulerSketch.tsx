import { departed } from "../chart/Fleet";
import type { Drawn } from "../chart/ShipArt";
import type { Ground } from "../protocol";
import { axisOf, berthsOf, graduations, spanOf } from "./layout";
import { Squadron, Swell } from "./Seascape";

const WATERLINE = 0.66;

/** SVG shapes for a small, still side view of some ships. */
export function RulerSketch(sketch: { ground: Ground; ships: Drawn[]; width: number; height: number }) {
  const { ground, width, height } = sketch;
  const ships = sketch.ships.filter((ship) => !departed(ship)).sort((a, b) => a.pose.x - b.pose.x);
  const places = ships.map((ship) => ship.pose.x);
  const axis = axisOf(spanOf(ground, places), width);
  const ticks = graduations(ground, axis, places[0] ?? 0, 40).marks.map(({ x }) => `M${x} 30v10`);
  return (
    <g transform={`translate(${-width / 2} ${height * (WATERLINE - 0.5)})`}>
      <rect class="sketch-sky" y={-height} width={width} height={height * 2} />
      <Squadron {...berthsOf(ships, axis, height * WATERLINE * 0.8)} />
      <Swell from={-10} to={width + 10} depth={height} />
      <path class="graduation" d={`M0 40H${width}${ticks.join("")}`} />
    </g>
  );
}
