// The battle being made, in the shape of a scenario file.
import { signal } from "@preact/signals";
import { same, type Values, withDefaults } from "../forms/values";
import type { ClassCard, Ground, JsonValue, KeptView, Point, Pose, RulesGuide, Source } from "../protocol";
import { stored } from "../stored";
import { type DraftSetting, settingSource } from "./coast/setting";

export interface DraftShip {
  name: string;
  side: string;
  class: string;
  pose: Pose;
  bot?: JsonValue;
  /** The keys of her class's fields that have been set. */
  settings: Values;
  /** Absent while she carries her class's armament. A monster's are its attacks. */
  weapons?: Values[];
  heroes: Values[];
}

export interface Draft extends DraftSetting {
  title: string;
  rules?: string;
  /** The rule set's own keys, which may choose the ground. */
  keys?: Values;
  wind: Values;
  houseRules: Values;
  ships: DraftShip[];
}

/** Ships are added heading north, so a west wind leaves none of them in irons. */
export const BLANK: Draft = { title: "A battle of our own", wind: { from: 270 }, houseRules: {}, ships: [] };

export const draft = stored("draft", BLANK);

export function edit(change: Partial<Draft>) {
  draft.value = { ...draft.value, ...change };
}

/** What starting over threw away. */
export const discarded = signal<Draft | undefined>(undefined);

export function startOver(rules: string) {
  const { ships, shores = [], map } = draft.value;
  if (ships.length + shores.length > 0 || map) discarded.value = draft.value;
  draft.value = { ...BLANK, rules };
}

export function editShip(index: number, change: Partial<DraftShip>) {
  const { ships, goals } = draft.value;
  const renamed = (name: string) => (name === ships[index]?.name ? (change.name ?? name) : name);
  edit({
    ships: ships.map((ship, at) => (at === index ? { ...ship, ...change } : ship)),
    goals: goals?.map((goal) => ({ ...goal, ships: goal.ships.map(renamed) })),
  });
}

export function removeShip(index: number) {
  const { ships, goals } = draft.value;
  edit({
    ships: ships.toSpliced(index, 1),
    goals: goals?.map((goal) => ({ ...goal, ships: goal.ships.filter((name) => name !== ships[index]?.name) })),
  });
}

export const cardsOf = ({ classes, monsters }: RulesGuide) => [...classes, ...monsters];

export const cardOf = (guide: RulesGuide, id: string) => cardsOf(guide).find((card) => card.id === id);

export const sidesOf = (ships: DraftShip[]) => [...new Set(ships.map((ship) => ship.side))];

export function groundOf({ keys }: Draft, { grounds }: RulesGuide): Ground {
  const chosen = grounds.findLast(({ when }) => !when || same(keys?.[when[0]], when[1]));
  return chosen?.ground ?? { kind: "map" };
}

const NAMES = [
  "Kestrel",
  "Black Dog",
  "Marigold",
  "Harpy",
  "Petrel",
  "Cutlass",
  "Halcyon",
  "Viper",
  "Osprey",
  "Jackal",
];
const [OURS, THEIRS] = ["Party", "Enemy"];

/** Adds a ship to whichever of two sides has fewer. Without a place, she joins that side's line abreast. */
export function addShip(guide: RulesGuide, card: ClassCard, at?: Point) {
  const { ships } = draft.value;
  const [ours = OURS, theirs = ours === THEIRS ? OURS : THEIRS] = sidesOf(ships);
  const count = (side: string) => ships.filter((ship) => ship.side === side).length;
  const enemy = !!card.look.figure || count(theirs) < count(ours);
  const side = enemy ? theirs : ours;
  const names = card.look.figure ? [card.name, ...ships.map((_, index) => `${card.name} ${index + 2}`)] : NAMES;
  const name = names.find((free) => ships.every((ship) => ship.name !== free)) ?? `Ship ${ships.length + 1}`;
  const { kind } = groundOf(draft.value, guide);
  const place = { x: (enemy ? 1 : -1) * (kind === "levels" ? 2 : 150), y: 0 };
  while (kind === "map" && ships.some(({ pose }) => Math.hypot(pose.x - place.x, pose.y - place.y) < 140))
    place.y -= 150;
  const bot = enemy ? (guide.bots.find(({ word }) => word === "captain") ?? guide.bots[0])?.value : undefined;
  edit({
    ships: [
      ...ships,
      { name, side, class: card.id, pose: { ...(at ?? place), heading: 0 }, bot, settings: {}, heroes: [] },
    ],
  });
}

/** Adds a ship of the fleet to the first side, unless she is in the battle already. */
export function addKept(guide: RulesGuide, { name, side, papers }: KeptView) {
  const { ships } = draft.value;
  const card = guide.classes.find(({ id }) => id === (papers as Values).class) ?? guide.classes[0];
  if (!card || ships.some((ship) => ship.name === name)) return;
  addShip(guide, card);
  editShip(ships.length, { name, side: sidesOf(ships)[0] ?? side, bot: undefined, settings: { keep: true } });
}

export function sourceOf(made: Draft, guide: RulesGuide): Source {
  const { title, keys, wind, houseRules, ships } = made;
  const onAMap = groundOf(made, guide).kind === "map";
  const unlessEmpty = <T extends object>(table: T) =>
    Object.values(table).some((value) => value !== undefined) ? table : undefined;
  const scenario = {
    title,
    rules: guide.rules.id,
    ...keys,
    wind: groundOf(made, guide).kind === "levels" ? undefined : withDefaults(guide.wind, wind),
    house_rules: unlessEmpty(houseRules),
    ships: ships.map(({ pose, settings, weapons, heroes, ...named }) => ({
      ...named,
      ...(onAMap ? { at: [pose.x, pose.y], heading: pose.heading } : { at: pose.x }),
      ...settings,
      ...(cardOf(guide, named.class)?.look.figure
        ? { attacks: weapons }
        : { weapons: weapons?.map((weapon) => ({ ...weapon, ...withDefaults(guide.weapon, weapon) })) }),
      heroes: unlessEmpty(heroes.map((hero) => ({ name: hero.name, ...withDefaults(guide.hero, hero) }))),
    })),
    ...settingSource(made, onAMap),
  };
  return { kind: "draft", scenario: scenario as unknown as JsonValue };
}

/** A ship as `sourceOf` writes her. */
type WrittenShip = Omit<DraftShip, "pose" | "settings" | "heroes"> & {
  at: number | [number, number];
  heading?: number;
  heroes?: Values[];
  attacks?: Values[];
};

/** Takes up the ships of a scenario that `sourceOf` wrote and the balancer has changed. */
export function adoptShips(scenario: JsonValue) {
  const { ships } = scenario as unknown as { ships: WrittenShip[] };
  edit({
    ships: ships.map(
      ({ name, side, class: kind, bot, attacks, weapons = attacks, at, heading = 0, heroes = [], ...settings }) => {
        const [x, y] = typeof at === "number" ? [at, 0] : at;
        return { name, side, class: kind, bot, weapons, heroes, settings, pose: { x, y, heading } };
      },
    ),
  });
}
