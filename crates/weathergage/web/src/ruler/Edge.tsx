import { clamp } from "../chart/geometry";
import { classes, range } from "../format";
import type { Ground } from "../protocol";
import { sideClass } from "../ui/Flag";
import { type Axis, type Berth, graduations } from "./layout";

/** In pixels: from the waterline down to the edge, its own height, and what a name needs at full size. */
const [DEPTH, THICKNESS, NAME_ROOM] = [30, 7, 85];

interface Props {
  ground: Ground;
  axis: Axis;
  /** The place that it counts from. */
  origin: number;
  berths: Berth[];
}

/** The ruler's graduated edge, with a lead line from each ship down to her true place on it. */
export function Edge({ ground, axis, origin, berths }: Props) {
  const inLevels = ground.kind === "levels";
  const { marks, pitch } = graduations(ground, axis, origin, inLevels ? NAME_ROOM / 3 : NAME_ROOM * 0.7);
  // A level is a stretch with its mark in the middle, and feet are counted at the ends of stretches.
  const stretches = range(marks.length + 2).map((index) => {
    const count = (marks[0]?.count ?? 0) + index - 1;
    const start = axis.xOf(origin) + (count - (inLevels ? 0.5 : 0)) * pitch;
    const [x, end] = [clamp(start, 0, axis.width), clamp(start + pitch, 0, axis.width)];
    return (
      <rect
        key={count}
        class={classes("ruler-edge", count % 2 === 0 && "dark")}
        x={x}
        width={end - x}
        height={THICKNESS}
      />
    );
  });
  const cramped = pitch < NAME_ROOM;
  return (
    <g transform={`translate(0 ${DEPTH})`}>
      {stretches}
      {marks.map(({ count, x, name }, index) => {
        if (Math.min(x, axis.width - x) < Math.min(pitch, NAME_ROOM) * 0.4) return null;
        const repeats = count !== 0 && name === marks[index - Math.sign(count)]?.name;
        const lines = repeats ? ["·"] : cramped && inLevels ? name.split(" ") : [name];
        return (
          <text key={count} class={classes("range-name", cramped && "cramped")} y={THICKNESS + 3}>
            {lines.map((line) => (
              <tspan key={line} x={x} dy="0.95em">
                {line}
              </tspan>
            ))}
          </text>
        );
      })}
      {berths.map(({ ship, x }) => (
        <g key={ship.id} class={`lead ${sideClass(ship.side)}`}>
          <path d={`M${x} ${8 - DEPTH}L${axis.xOf(ship.pose.x)} 0`} />
          <circle cx={axis.xOf(ship.pose.x)} cy={THICKNESS / 2} r="6" />
        </g>
      ))}
    </g>
  );
}
