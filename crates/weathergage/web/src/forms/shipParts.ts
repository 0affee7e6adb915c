import type { Field } from "../protocol";

/** Where a key goes on the page. One that is not listed is of the hull. */
const PARTS: Record<string, RegExp> = {
  Size: /^(length|beam|depth|height|draft|cost)$/,
  "Sails and oars":
    /speed$|^(mph|drive|turn|masts|sails|oars|rowed|other_crew|rowers|covered_rowers)$|^(maneuver|rigging)/,
  Crew: /^(crew|minimum_crew|complement|watch|landsmen|seamanship|gunnery|initiative|quality|commander|will|carpentry|strength|engineering|acrobatics)$|^(melee|crew)_|gunner/,
  Fittings:
    /mounts$|^(cannons_per_side|castles|ram|boat|davits|diving_bell|grappling_ramp|netting|towable|muzzle_loading)$|^(paint|cargo|ram_)/,
};
const ORDER = ["Size", "Hull", "Sails and oars", "Fittings", "Crew"];

const partOf = ({ key }: Field) => Object.keys(PARTS).find((part) => PARTS[part]?.test(key)) ?? "Hull";

/** These keys say how she enters one battle, and are no part of her design. */
export const isOfHerEntry = ({ key }: Field) => ["keep", "anchored", "hidden", "neutral", "arrives"].includes(key);

/** The fields of her design, under their headings. */
export const partsOf = (fields: Field[]) =>
  ORDER.map((part) => ({
    part,
    fields: fields.filter((field) => !isOfHerEntry(field) && partOf(field) === part),
  })).filter(({ fields }) => fields.length > 0);
