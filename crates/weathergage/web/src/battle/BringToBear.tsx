import { Navigation } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api } from "../api";
import { percent } from "../format";
import type { DecisionView } from "../protocol";
import { once, useLoaded, useShortcuts } from "../ui/hooks";
import { bestBearing } from "./steering";
import { useTable } from "./table";

/** For a ship with no shot: a button for the move that gives her one, or `children` if no move does. */
export function BringToBear({ decision, children }: { decision: DecisionView; children: ComponentChildren }) {
  const table = useTable();
  const from = table.ship(decision.ship)?.pose;
  const courses = useLoaded(() => api.courses(table.session.id, decision.id), decision);
  const course = from && courses.value && !courses.stale ? bestBearing(courses.value, from) : undefined;
  const sail = course && (() => table.give(decision.id, course.offer.order));
  useShortcuts({ b: sail });
  if (!course?.shot || !sail) return <>{children}</>;
  return (
    <button type="button" class="step bear" title="Make this move (B)" onClick={once(sail)}>
      <strong>
        <Navigation aria-hidden="true" /> Bring the guns to bear
      </strong>
      <small>
        {course.offer.label}; then {percent(course.shot.chance)} on {table.ship(course.shot.target)?.name}
      </small>
    </button>
  );
}
