import { useMemo } from "preact/hooks";
import { api } from "../api";
import type { DecisionView, MoveOffer } from "../protocol";
import { useLoaded } from "../ui/hooks";
import { useTable } from "./table";

/** Long enough that a drag asks only about the places where it rests. */
const DELAY_MS = 50;

/** What she could fire after a move. */
export function usePreview(decision: DecisionView, move: MoveOffer | undefined) {
  const { session } = useTable();
  // A shipmate's order or a hero's choice changes the shot, though the move is the same.
  const moment = useMemo(() => ({}), [decision, move]);
  const load = async () => {
    const answer = move && (await api.preview(session.id, decision.id, move.order));
    return move && answer ? { move, ...answer } : undefined;
  };
  return useLoaded(load, moment, DELAY_MS);
}
