// The part of the draft that is not ships: shores, a map image and goals.
import { signal } from "@preact/signals";
import type { DrawnShore } from "../../coast/Coast";
import { type Values, withDefaults } from "../../forms/values";
import type { MapImage, Point, RulesGuide } from "../../protocol";

export interface DraftShore {
  name: string;
  outline: Point[];
  /** The keys of a shoal. Land has none. */
  shoal?: Values;
}

export type GoalKind = "reach" | "guard" | "last" | "take";

export interface DraftGoal {
  side: string;
  kind: GoalKind;
  /** None of them stands for all the side's. The one to take is the first. */
  ships: string[];
  /** `x`, `y`, `within`, `count` and `rounds`, as far as its kind has them. */
  figures: Values;
  /** A guard may do without one. */
  marked: boolean;
}

export interface DraftSetting {
  /** Land comes before shoals, as it does when the engine counts them. */
  shores?: DraftShore[];
  map?: MapImage;
  goals?: DraftGoal[];
}

export type Tool = "land" | "shoal" | "shift" | "measure";

/** What a press on the chart does, if not to pan it. */
export const tool = signal<Tool | undefined>(undefined);
export const chosenShore = signal<number | undefined>(undefined);
/** The line last measured on the map image. */
export const measured = signal<[Point, Point] | undefined>(undefined);

export const hasAMark = ({ kind, marked }: DraftGoal) => kind === "reach" || (kind === "guard" && marked);

export const markOf = ({ figures: { x = 0, y = 0, within = 100 } }: DraftGoal) => ({
  center: { x: Number(x), y: Number(y) },
  radius: Number(within),
});

export function drawnShore({ name, outline, shoal }: DraftShore, guide: RulesGuide): DrawnShore {
  const { depth, hidden } = shoal ? withDefaults(guide.shoal, shoal) : { depth: null, hidden: false };
  return { name, outline, depth: shoal ? Number(depth) : null, hidden: hidden === true };
}

/** The keys of a scenario file. Without a map, shores and the image are kept in the draft and left out here. */
export function settingSource({ shores = [], map, goals = [] }: DraftSetting, onAMap: boolean) {
  const unlessNone = <T>(list: T[]) => (list.length > 0 ? list : undefined);
  const spelled = (areShoals: boolean) =>
    shores
      .filter(({ shoal }) => onAMap && !!shoal === areShoals)
      .map(({ name, outline, shoal }) => ({
        name: name.trim() || undefined,
        ...shoal,
        outline: outline.map(({ x, y }) => [x, y]),
      }));
  const goal = (made: DraftGoal) => {
    const { side, kind, ships, figures } = made;
    if (kind === "last") return { side, kind, rounds: figures.rounds ?? USUAL_ROUNDS };
    if (kind === "take") return { side, kind, ship: ships[0] };
    const { center, radius } = markOf(made);
    const mark = onAMap ? { at: [center.x, center.y], within: radius } : { at: center.x };
    return { side, kind, ships: unlessNone(ships), count: figures.count, ...(hasAMark(made) && mark) };
  };
  return {
    map: map && onAMap ? { image: map.image, at: [map.center.x, map.center.y], width: map.width } : undefined,
    land: unlessNone(spelled(false)),
    shoals: unlessNone(spelled(true)),
    goals: unlessNone(goals.map(goal)),
  };
}

export const USUAL_ROUNDS = 10;
