// The GM's designs in the battle maker. The shipyard may be vast, so only some are fetched.
import type { ClassCard, Found, RulesGuide } from "../protocol";
import { useFound, yard } from "../shipyard/yard";
import type { Search } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";
import { cardOf, draft } from "./draft";

const NONE: Found<ClassCard> = { items: [], others: 0, total: 0 };

/** The designs that a search has `found`, and those that are `placed` in the draft already. */
export function useDesigns(guide: RulesGuide, search: Search) {
  const rules = guide.rules.id;
  const found = useFound((search) => yard.classes(rules, search), search, null).value ?? NONE;
  const ids = [...new Set(draft.value.ships.map((ship) => ship.class))].filter((id) => !cardOf(guide, id));
  const cards = useLoaded(() => Promise.all(ids.map((id) => yard.class(rules, id))), JSON.stringify(ids)).value ?? [];
  return { found, placed: cards.filter((card) => card !== null) };
}
