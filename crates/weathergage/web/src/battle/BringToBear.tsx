import { Navigation } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api } from "../api";
import { percent } from "../format";
import type { DecisionView } from "../protocol";
import { once, useLoaded, useShortcuts } from "../ui/hooks";
import { useTable } from "./table";

/** For a ship with no shot: a button for the move that gives her one, or `children` if no move does. */
export function BringToBear({ decision, children }: { decision: DecisionView; children: ComponentChildren }) {
  const table = useTable();
  const { value, stale } = useLoaded(() => api.bearing(table.session.id, decision.id), decision);
  const course = stale ? undefined : value;
  const sail = course && (() => table.give(decision.id, course.offer.order));
  useShortcuts({ b: sail ?? undefined });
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
