import { classes, counted } from "../format";
import type { Lengths, Report } from "../protocol";
import { Flag, sideClass } from "../ui/Flag";
import { Chance, chance } from "./Chance";

const MOST_ENDINGS = 4;

/** Each side's share of the wins. What is left empty, nobody won. */
export function ChanceBar({ report: { sides, undecided, battles } }: { report: Report }) {
  return (
    <div class="chance-bar">
      <div aria-hidden="true">
        {sides.map((side, index) => (
          <span key={side.name} class={sideClass(index)} style={{ flexGrow: side.wins }} />
        ))}
        {undecided > 0 && <span class="nobody" style={{ flexGrow: undecided }} />}
      </div>
      <ul>
        {sides.map((side, index) => (
          <li key={side.name}>
            <Flag side={index} /> {side.name} <Chance odds={side} />
          </li>
        ))}
        {undecided > 0 && <li class="soft">Nobody {chance(undecided / battles)}</li>}
      </ul>
    </div>
  );
}

export function OddsCharts({ report }: { report: Report }) {
  return (
    <div class="odds-charts">
      <section>
        <h3 class="rubric">Who wins, and how</h3>
        <ul>
          {report.endings.slice(0, MOST_ENDINGS).map(({ winner, text, battles }) => (
            <Share key={text} side={winner} label={text} share={battles / report.battles} />
          ))}
        </ul>
      </section>
      <section>
        <h3 class="rubric">About {Math.round(report.mean_rounds)} rounds</h3>
        <Histogram bars={report.lengths} battles={report.battles} />
      </section>
      <section>
        <h3 class="rubric">Hull lost</h3>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
        <ul tabIndex={0} aria-label="Each ship’s losses">
          {report.ships.map(({ name, side, mean_hull_lost, mean_crew_lost }) => (
            <Share
              key={name}
              side={side}
              label={mean_crew_lost < 0.5 ? name : `${name} (and ${counted(Math.round(mean_crew_lost), "hand")})`}
              share={mean_hull_lost}
            />
          ))}
        </ul>
      </section>
    </div>
  );
}

function Share({ side, label, share }: { side: number | null; label: string; share: number }) {
  return (
    <li class={classes("share", side !== null && sideClass(side))} style={{ "--share": `${share * 100}%` }}>
      <span>{label}</span> <strong>{chance(share)}</strong>
    </li>
  );
}

const rounds = ({ first_round, last_round }: Lengths) =>
  first_round === last_round ? `${first_round}` : `${first_round} to ${last_round}`;

function Histogram({ bars, battles }: { bars: Lengths[]; battles: number }) {
  const tallest = Math.max(...bars.map((bar) => bar.battles));
  const told = (bar: Lengths) => `Round ${rounds(bar)}: ${chance(bar.battles / battles)}`;
  const every = Math.ceil(bars.length / 8);
  return (
    <div class="histogram" role="img" aria-label={`When battles end. ${bars.map(told).join(". ")}`}>
      {bars.map((bar, index) => (
        <div key={bar.first_round} title={told(bar)}>
          <span style={{ height: `${(bar.battles / tallest) * 100}%` }} />
          <small>{index % every === 0 && bar.first_round}</small>
        </div>
      ))}
    </div>
  );
}
