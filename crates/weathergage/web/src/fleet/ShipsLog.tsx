import { useState } from "preact/hooks";
import { number } from "../format";
import type { LedgerEntry, LogLine } from "../protocol";
import { RuleNote } from "../reference/RuleNote";
import { links } from "../route";
import { fleetApi } from "./orders";

export function LogText({ line: { text, gp } }: { line: LogLine }) {
  return (
    <>
      <span>{text}</span>
      {gp !== 0 && <b class={gp < 0 ? "gp spent" : "gp"}>{`${gp < 0 ? "−" : "+"}${number(Math.abs(gp))} gp`}</b>}
    </>
  );
}

type Written = LogLine & { key: string; battle: number | null };

/** The latest day first, and each day's lines in the order in which they happened. */
function byDay(entries: LedgerEntry[]): Written[][] {
  const days: Written[][] = [];
  for (const { id, battle, lines } of entries.toReversed()) {
    for (const [index, line] of lines.entries()) {
      if (days.at(-1)?.[0]?.date !== line.date) days.push([]);
      days.at(-1)?.push({ ...line, key: `${id}.${index}`, battle: index === 0 ? battle : null });
    }
  }
  return days.reverse();
}

export function ShipsLog({ latest }: { latest: LedgerEntry[] }) {
  const [earlier, setEarlier] = useState<LedgerEntry[]>([]);
  const [ended, setEnded] = useState(false);
  const [opened, open] = useState<string>();
  const entries = [...latest, ...earlier];
  const first = entries.at(-1)?.id ?? 0;
  const readBack = async () => {
    const more = await fleetApi.log(first);
    setEnded(more.length === 0);
    setEarlier([...earlier, ...more]);
  };
  return (
    <section class="panel ships-log" aria-label="The ship’s log">
      <header class="panel-head">
        <h2>The ship’s log</h2>
      </header>
      <ol>
        {entries.length === 0 && <li class="soft">Nothing is written yet.</li>}
        {byDay(entries).map((day) => (
          <li key={day[0]?.key}>
            <h3 class="rubric">{day[0]?.date}</h3>
            {day.map((line) => (
              <div key={line.key}>
                {line.battle === null ? (
                  <button
                    type="button"
                    class="log-text"
                    aria-expanded={opened === line.key}
                    onClick={() => open(opened === line.key ? undefined : line.key)}
                  >
                    <LogText line={line} />
                  </button>
                ) : (
                  <a class="log-text" href={links.battle(line.battle)}>
                    {line.text}
                  </a>
                )}
                {opened === line.key && line.rule && <RuleNote ruleKey={line.rule} open />}
              </div>
            ))}
          </li>
        ))}
        {entries.length >= 30 && first > 1 && !ended && (
          <li>
            <button type="button" class="small" onClick={readBack}>
              Turn back the page
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}
