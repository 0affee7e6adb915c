import { clamp } from "../../chart/geometry";
import { percent } from "../../format";
import type { RoundMark, ShipView } from "../../protocol";
import { sideClass } from "../../ui/Flag";

const PLOT = { left: 36, right: 300, top: 10, bottom: 120 };
const NAME_HEIGHT = 13;
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];

/** Each ship's hull, round by round. `ships` is in the order of the marks' `hulls`. */
export function CourseChart({ course, ships }: { course: RoundMark[]; ships: (ShipView | undefined)[] }) {
  const rounds = Math.max(1, course.at(-1)?.round ?? 1);
  const x = (round: number) => PLOT.left + (round / rounds) * (PLOT.right - PLOT.left);
  const y = (share = 0) => PLOT.bottom - clamp(share, 0, 1) * (PLOT.bottom - PLOT.top);
  const every = Math.ceil(rounds / 8);
  const lines = ships
    .flatMap((ship, index) => (ship ? [{ ship, index, end: y(course.at(-1)?.hulls[index]) }] : []))
    .sort((a, b) => b.end - a.end);
  // Names stack upward where lines end close together.
  let below = Number.POSITIVE_INFINITY;
  const nameHeights = lines.map(({ end }) => {
    below = Math.min(end, below - NAME_HEIGHT);
    return below;
  });
  const top = Math.min(0, below - NAME_HEIGHT);
  return (
    <svg
      class="course-chart"
      viewBox={`0 ${top} 390 ${154 - top}`}
      role="img"
      aria-label="Each ship’s hull, round by round"
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path class="axis" d={`M${PLOT.left} ${y(share)}H${PLOT.right}`} />
          <text x={PLOT.left - 5} y={y(share) + 4} text-anchor="end">
            {percent(share)}
          </text>
        </g>
      ))}
      {course
        .filter(({ round }) => round % every === 0)
        .map(({ round }) => (
          <text key={round} x={x(round)} y={PLOT.bottom + 15} text-anchor="middle">
            {round}
          </text>
        ))}
      <text x={x(rounds / 2)} y={PLOT.bottom + 30} text-anchor="middle">
        Hull left, by round
      </text>
      {lines.map(({ ship, index }, place) => (
        <g key={ship.id} class={`course-line ${sideClass(ship.side)}`}>
          <polyline
            stroke-dasharray={DASHES[index % DASHES.length]}
            points={course.map((mark) => `${x(mark.round)},${y(mark.hulls[index])}`).join(" ")}
          />
          <text x={PLOT.right + 6} y={(nameHeights[place] ?? 0) + 4}>
            {ship.name}
          </text>
        </g>
      ))}
    </svg>
  );
}
