import { History } from "lucide-preact";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useTable } from "../battle/table";
import { classes, counted } from "../format";
import type { StepView } from "../protocol";
import { RuleNote } from "../reference/RuleNote";
import { sideClass } from "../ui/Flag";
import { Overrule } from "./Overrule";
import { type Entry, type Row, rowsOf } from "./rows";
import "./log.css";

/** Rows are drawn this many at a time, from the latest back, so that a long battle stays quick. */
const PAGE = 150;
/** Only the latest steps are read: this many for each row that is drawn. */
const STEPS_PER_ROW = 20;

const AUTHORS: Partial<Record<StepView["by"], string>> = { gm: "GM", "standing-orders": "Standing orders" };

export function Log() {
  const table = useTable();
  const { session, replay } = table;
  const steps = replay.value?.steps ?? session.steps.value;
  const [limit, setLimit] = useState(PAGE);
  const start = Math.max(0, steps.length - limit * STEPS_PER_ROW);
  const rows = useMemo(() => rowsOf(steps.slice(start)), [steps, start]);
  const hasEarlier = rows.length > limit || start > 0 || (session.earlier.value && !replay.value);
  const showEarlier = () => {
    setLimit(limit + PAGE);
    if (rows.length < limit + PAGE) session.readEarlier();
  };
  const scroller = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);

  // The log follows the latest line, unless it has been scrolled back.
  const follow = () => atEnd.current && scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  useLayoutEffect(() => void follow(), [rows]);
  // A panel above it may grow at any time.
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(follow);
    if (scroller.current) resizing.observe(scroller.current);
    return () => resizing.disconnect();
  }, []);

  return (
    <section class="log panel" aria-label="The log">
      <h2 class="panel-head">Log</h2>
      <div
        ref={scroller}
        class="log-rows"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {hasEarlier ? (
          <button type="button" class="small" onClick={showEarlier}>
            Show earlier lines
          </button>
        ) : (
          <p class="log-summary">{table.view.summary}</p>
        )}
        <Rows rows={rows.slice(-limit)} />
      </div>
    </section>
  );
}

function Rows({ rows, round }: { rows: Row[]; round?: number }) {
  return (
    <>
      {rows.map((row, index) => {
        const [first] = row;
        const before = rows[index - 1]?.at(-1)?.step.round ?? round;
        return (
          <Fragment key={first.key}>
            {first.step.round !== before && (
              <h3 class="rubric">{first.step.round ? `Round ${first.step.round}` : "Opening"}</h3>
            )}
            {row.length > 1 ? <Fold row={row} /> : <LogLine entry={first} />}
          </Fragment>
        );
      })}
    </>
  );
}

function Fold({ row }: { row: Row }) {
  const [open, setOpen] = useState(false);
  const [from, to] = [row[0].step.round, row.at(-1)?.step.round];
  return (
    <>
      <button type="button" class="log-fold" aria-expanded={open} onClick={() => setOpen(!open)}>
        {counted(row.length, "quiet line")}
        {from !== to && `, to round ${to}`}
      </button>
      {open ? (
        <Rows rows={row.map((entry) => [entry])} round={from} />
      ) : (
        from !== to && <h3 class="rubric">Round {to}</h3>
      )}
    </>
  );
}

/** Sets each roll, such as "d20 17", apart from the modifiers after it. */
const withDiceMarked = (text: string) =>
  text.split(/(?<=: )(\d*d\d+ \d+)/).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));

function LogLine({ entry: { step, line } }: { entry: Entry }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const side = table.ship(step.ship)?.side;
  const author = AUTHORS[step.by];
  const rules = new Set([line, ...line.details].flatMap(({ rule }) => rule ?? []));
  const rewind = () => {
    table.replay.value = undefined;
    table.command({ kind: "rewind", step: step.id });
  };
  return (
    <div class={classes("log-line", line.tone, side !== undefined && sideClass(side))}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {author && <span class="tag">{author}</span>} {line.text}
      </button>
      {open && (
        <div class="log-account">
          {step.reason && <p class="log-reason">Her captain’s reason: {step.reason}</p>}
          {line.details.length > 0 && (
            <ul>
              {line.details.map(({ text, roll }, index) => (
                <li key={index}>
                  {withDiceMarked(text)} {roll && <Overrule step={step.id} roll={roll} text={text} />}
                </li>
              ))}
            </ul>
          )}
          {[...rules].map((rule) => (
            <RuleNote key={rule} ruleKey={rule} open={line.details.length === 0} />
          ))}
          {table.isGms && (
            <button type="button" class="small" onClick={rewind}>
              <History aria-hidden="true" /> Rewind to before this
            </button>
          )}
        </div>
      )}
    </div>
  );
}
