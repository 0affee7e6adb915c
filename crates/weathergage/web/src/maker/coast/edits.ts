import type { Point } from "../../protocol";
import { draft, edit } from "../draft";
import { chosenShore, type DraftGoal, type DraftShore, tool } from "./setting";

export const shores = () => draft.value.shores ?? [];
export const goals = () => draft.value.goals ?? [];

/** Ends the drawing of an island or a shoal, and opens it for naming. */
export function addShore(outline: Point[]) {
  const isAShoal = tool.value === "shoal";
  const index = isAShoal ? shores().length : shores().filter(({ shoal }) => !shoal).length;
  edit({ shores: shores().toSpliced(index, 0, { name: "", outline, shoal: isAShoal ? {} : undefined }) });
  tool.value = undefined;
  chosenShore.value = index;
}

export function editShore(index: number, change: Partial<DraftShore>) {
  edit({ shores: shores().map((shore, at) => (at === index ? { ...shore, ...change } : shore)) });
}

export function editGoal(index: number, change: Partial<DraftGoal>) {
  edit({ goals: goals().map((goal, at) => (at === index ? { ...goal, ...change } : goal)) });
}
