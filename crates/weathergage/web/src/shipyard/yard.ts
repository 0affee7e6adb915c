// The shipyard's calls, and the design that is on the slipway.
import { call } from "../api";
import type { Values } from "../forms/values";
import type {
  Appraised,
  Blueprint,
  ClassCard,
  DesignCard,
  HeroSheet,
  ImportPreview,
  Shipyard,
  ShipyardChange,
} from "../protocol";
import { links } from "../route";
import { stored } from "../stored";

export const yard = {
  shelves: () => call<Shipyard>("shipyard"),
  heroes: () => call<HeroSheet[]>("shipyard/heroes"),
  classes: (rules: string) => call<ClassCard[]>(`shipyard/classes/${rules}`),
  appraise: (blueprint: Plan) => call<Appraised>("shipyard/appraisals", blueprint),
  change: (change: ShipyardChange) => call<Shipyard>("shipyard/changes", change),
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
