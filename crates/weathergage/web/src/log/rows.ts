import type { Line, StepView } from "../protocol";

export interface Entry {
  key: string;
  step: StepView;
  line: Line;
}

/** One line, or a stretch of quiet ones that is shown folded. */
export type Row = [Entry, ...Entry[]];

/** Fewer quiet lines than this in a row are not worth a fold. */
const SHORTEST_FOLD = 6;
/** The latest lines are never folded. */
const FRESH = 4;

export function rowsOf(steps: StepView[]): Row[] {
  const entries = steps.flatMap((step) =>
    step.lines.map((line, index) => ({ key: `${step.id}.${index}`, step, line })),
  );
  const rows: Row[] = [];
  let quiet: Entry[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.line.tone === "quiet" && index < entries.length - FRESH) {
      quiet.push(entry);
      continue;
    }
    if (quiet.length >= SHORTEST_FOLD) rows.push(quiet as Row);
    else rows.push(...quiet.map((alone): Row => [alone]));
    rows.push([entry]);
    quiet = [];
  }
  return rows;
}
