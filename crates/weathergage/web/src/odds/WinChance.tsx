import { useEffect, useState } from "preact/hooks";
import { api } from "../api";
import { useTable } from "../battle/table";
import type { Fortunes, Mark } from "../protocol";
import { stored } from "../stored";
import { Flag, sideClass } from "../ui/Flag";
import { useLoaded } from "../ui/hooks";
import { isRoomy } from "../ui/room";
import { chance } from "./Chance";
import "./odds.css";

const DELAY_MS = 250;
const PLOT = { left: 32, right: 312, top: 8, bottom: 72 };
const DASHES = ["none", "6 3", "2 3", "8 3 2 3"];

/** It can be folded away, for a GM whose screen the players see. */
const unfolded = stored("win-chance", isRoomy());

/** The GM's line of each side's chances, and after the verdict its turning points. */
export function WinChance() {
  return (
    <details
      class="panel win-chance"
      open={unfolded.value}
      onToggle={({ currentTarget }) => {
        unfolded.value = currentTarget.open;
      }}
    >
      <summary>Chance to win</summary>
      {unfolded.value && <Unfolded />}
    </details>
  );
}

function Unfolded() {
  const table = useTable();
  const { session } = table;
  const [tries, setTries] = useState(0);
  const key = `${session.view.value?.step} ${tries}`;
  const { value: fortunes, stale } = useLoaded((signal) => api.fortunes(session.id, signal), key, DELAY_MS);
  // A long battle comes in several answers, for as long as each adds something.
  useEffect(() => {
    if (fortunes && !fortunes.complete) setTries(tries + 1);
  }, [fortunes?.marks.length]);
  if (!fortunes) return <p class="soft">Working out the odds…</p>;
  if (fortunes.marks.length === 0) return <p class="soft">This battle is too large for live odds.</p>;
  const { sides, step, verdict } = table.view;
  const shown = fortunes.marks.findLast((mark) => mark.step <= (step ?? 0));
  return (
    <div aria-busy={stale}>
      <ul class="chances-now">
        {shown?.chances.map((share, side) => (
          <li key={sides[side]}>
            <Flag side={side} /> {sides[side]} <strong>{chance(share)}</strong>
          </li>
        ))}
      </ul>
      <Lines fortunes={fortunes} shown={shown} numbered={!!verdict} />
      {verdict && fortunes.turning_points.length > 0 && (
        <>
          <h3 class="rubric">Turning points</h3>
          <ol class="turning-points">
            {fortunes.turning_points.map(({ step, round, text, side, from, to }) => (
              <li key={step}>
                <strong>
                  Round {round}: {sides[side]} from {chance(from)} to {chance(to)}.
                </strong>{" "}
                {text}
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

function Lines({ fortunes, shown, numbered }: { fortunes: Fortunes; shown?: Mark; numbered: boolean }) {
  const { marks, turning_points } = fortunes;
  // A round's marks are spread through it, the last at its end.
  const time = (mark: Mark) => {
    const ofRound = marks.filter(({ round }) => round === mark.round);
    return Math.max(0, mark.round - 1 + (ofRound.indexOf(mark) + 1) / ofRound.length);
  };
  const rounds = Math.max(4, marks.at(-1)?.round ?? 0);
  const x = (round: number) => PLOT.left + (round / rounds) * (PLOT.right - PLOT.left);
  const y = (share = 0) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);
  const every = Math.ceil(rounds / 8);
  return (
    <svg class="course-chart" viewBox="0 0 322 90" role="img" aria-label="Each side’s chance to win, round by round">
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path class="axis" d={`M${PLOT.left} ${y(share)}H${PLOT.right}`} />
          <text x={PLOT.left - 4} y={y(share) + 4} text-anchor="end">
            {chance(share)}
          </text>
        </g>
      ))}
      {Array.from({ length: Math.floor(rounds / every) }, (_, index) => (index + 1) * every).map((round) => (
        <text key={round} x={x(round)} y={PLOT.bottom + 15} text-anchor="middle">
          {round}
        </text>
      ))}
      {shown?.chances.map((share, side) => (
        <g key={side} class={`course-line ${sideClass(side)}`}>
          <polyline
            stroke-dasharray={DASHES[side % DASHES.length]}
            points={marks.map((mark) => `${x(time(mark))},${y(mark.chances[side])}`).join(" ")}
          />
          <circle cx={x(time(shown))} cy={y(share)} r="3" />
        </g>
      ))}
      {numbered &&
        turning_points.map(({ step, side, to }, index) => {
          const mark = marks.find((each) => each.step === step);
          return (
            <g
              key={step}
              class={`turning ${sideClass(side)}`}
              transform={`translate(${x(mark ? time(mark) : 0)} ${y(to)})`}
            >
              <circle r="7" />
              <text y="4" text-anchor="middle">
                {index + 1}
              </text>
            </g>
          );
        })}
    </svg>
  );
}
