// The shipyard's calls, and the design that is on the slipway.
import { call } from "../api";
import type { Values } from "../forms/values";
import type {
  Appraised,
  Blueprint,
  ClassCard,
  DesignCard,
  Found,
  HeroSheet,
  ImportPreview,
  ShipyardChange,
} from "../protocol";
import { links } from "../route";
import { stored } from "../stored";
import type { Search } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";

/** How many cards a shelf shows at a time. */
export const SHELF_LENGTH = 24;
/** What a drop-down list offers. */
export const FIRST_THOUSAND: Search = { sought: "", most: 1000 };

const TYPING_DELAY_MS = 150;

const find = <T>(shelf: string, { sought, most }: Search) =>
  call<Found<T>>(`shipyard/${shelf}?${new URLSearchParams({ sought, most: String(most) })}`);

/** Has the server search again when `search` or `key` changes. Meanwhile the last answer stays. */
export function useFound<T>(load: (search: Search) => Promise<Found<T>>, search: Search, key: unknown) {
  return useLoaded(() => load(search), JSON.stringify([search, key]), search.sought ? TYPING_DELAY_MS : 0);
}

export const yard = {
  designs: (rules: string, search: Search) => find<DesignCard>(`designs/${rules}`, search),
  heroes: (search: Search) => find<HeroSheet>("heroes", search),
  classes: (rules: string, search: Search) => find<ClassCard>(`classes/${rules}`, search),
  class: (rules: string, id: string) =>
    call<ClassCard | null>(`shipyard/class/${rules}?${new URLSearchParams({ id })}`),
  appraise: (blueprint: Plan) => call<Appraised>("shipyard/appraisals", blueprint),
  change: (change: ShipyardChange) => call<null>("shipyard/changes", change),
  /** Keeps nothing, unless it is told which entries to pass over. */
  import: (file: Blob, rules: string, passedOver?: number[]) => {
    const query = new URLSearchParams(rules ? { rules } : {});
    if (passedOver) query.set("keep_all_but", passedOver.join());
    return call<ImportPreview>(`shipyard/imports?${query}`, file);
  },
};

/** A blueprint while it is being drawn: a key that has been emptied is undefined. */
export type Plan = Omit<Blueprint, "keys"> & { keys: Values };

export interface Slipway {
  plan: Plan;
  /** The id of the kept design that this is a change to. */
  was?: string;
}

export const slipway = stored<Slipway | null>("slipway", null);

export function openDesign({ blueprint, id }: DesignCard) {
  slipway.value = { plan: blueprint, was: id };
  location.hash = links.design;
}

export function copyDesign({ blueprint }: DesignCard) {
  slipway.value = { plan: { ...blueprint, name: `${blueprint.name.slice(0, 56)} II` } };
  location.hash = links.design;
}
