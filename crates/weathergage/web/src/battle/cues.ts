// What every stage's animations of gunfire share.
import { useEffect, useState } from "preact/hooks";
import { GLIDE_MS, motionAllowed } from "../chart/motion";
import type { Cue, Line } from "../protocol";

export type VolleyCue = Cue & { kind: "volley" };

export const BURST = "M0 -13L3 -5L11 -8L6 -1L13 4L4 4L4 13L-1 6L-8 11L-6 2L-13 -2L-5 -4L-7 -11L-2 -6z";

const MOST_CUES = 6;
const MOST_BALLS = 8;
const BETWEEN_CUES_MS = 450;
const CUE_MS = 2600;

/** The cues of the latest lines, each with its delay in ms, until they have played. `showing` changes with each set. */
export function useCues(lines: Line[]) {
  const [show, setShow] = useState({ showing: 0, cues: [] as Cue[] });
  useEffect(() => {
    const cues = motionAllowed() ? lines.flatMap((line) => line.cue ?? []).slice(-MOST_CUES) : [];
    setShow(({ showing }) => ({ showing: showing + 1, cues }));
    const timer = setTimeout(
      () => setShow(({ showing }) => ({ showing, cues: [] })),
      CUE_MS + cues.length * BETWEEN_CUES_MS,
    );
    return () => clearTimeout(timer);
  }, [lines]);
  // Where ships have also moved, the guns wait for them to arrive.
  const wait = lines[0]?.cue ? 0 : GLIDE_MS;
  return { ...show, cues: show.cues.map((cue, index) => ({ cue, delay: wait + index * BETWEEN_CUES_MS })) };
}

/** How many balls stand for a volley, and how many of those hit. */
export function ballsOf({ shots, hits }: VolleyCue) {
  const balls = Math.min(shots, MOST_BALLS);
  return { balls, hits: Math.ceil((hits / shots) * balls) };
}

export const tallyOf = ({ shots, hits }: VolleyCue) => (hits ? `${hits} of ${shots} hit` : "Missed");
