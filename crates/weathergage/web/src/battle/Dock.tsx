import { FastForward, Play, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Awaited } from "../party/Awaited";
import type { Line } from "../protocol";
import { once, useShortcuts } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { Problem } from "../ui/Problem";
import { Ending } from "./ending/Ending";
import { Replay } from "./ending/Replay";
import { RollPanel } from "./RollPanel";
import { Turn } from "./Turn";
import { useTable } from "./table";

/** The panel under the sea, which holds whatever the battle is waiting for. */
export function Dock() {
  return (
    <DockFrame>
      <Awaited />
      <Waiting />
    </DockFrame>
  );
}

export function DockFrame({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const refusal = table.refusal.value;
  const dock = useRef<HTMLElement>(null);
  const view = table.view;
  // An order often removes the button that gave it; a keyboard then carries on from here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, [view]);
  const dismiss = () => {
    table.refusal.value = undefined;
  };
  return (
    <section ref={dock} class="dock" aria-label="Orders" tabIndex={-1}>
      {refusal && (
        <Problem failure={refusal}>
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </Problem>
      )}
      <LatestNews />
      {children}
    </section>
  );
}

/** Stands in for the log while that is closed, as it is on a phone. */
function LatestNews() {
  const { session, decision, isGms, view } = useTable();
  const matters = (line: Line) => line.tone !== "quiet";
  const line = session.steps.value.findLast((step) => step.lines.some(matters))?.lines.findLast(matters);
  return line && !view.verdict && (decision.value || !isGms) ? <p class="panel latest-news">{line.text}</p> : null;
}

function Waiting() {
  const table = useTable();
  const { roll, verdict, paused } = table.view;
  const decision = table.decision.value;
  if (table.replay.value) return <Replay />;
  if (roll) return <RollPanel key={roll.id} roll={roll} />;
  if (decision) return <Turn decision={decision} />;
  if (verdict) return <Ending verdict={verdict} />;
  return paused ? <Paused /> : null;
}

function Paused() {
  const table = useTable();
  const proceed = (to_end: boolean) => () => table.command({ kind: "proceed", to_end });
  useShortcuts({ n: proceed(false) });
  return (
    <div class="panel dock-panel dock-row">
      <h2>Play is paused</h2>
      <button type="button" class="primary" title="Next round (N)" onClick={proceed(false)}>
        <Play aria-hidden="true" /> Next round
      </button>
      <button type="button" title="Until the verdict, or until a person must decide" onClick={once(proceed(true))}>
        <FastForward aria-hidden="true" /> Play to the end
      </button>
    </div>
  );
}
