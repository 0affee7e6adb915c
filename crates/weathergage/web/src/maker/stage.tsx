// What the maker's chart and its range ruler share.
import type { Failure } from "../api";
import type { Drawn } from "../chart/ShipArt";
import { withDefaults } from "../forms/values";
import type { BattleView, ClassCard, Point, RulesGuide, Wind } from "../protocol";
import { cardOf, draft, sidesOf } from "./draft";

export interface DraftStage {
  guide: RulesGuide;
  /** The engine's view of the draft when it was last found sound. */
  checked?: BattleView;
  problem?: Failure;
  selected?: number;
  onSelect: (ship: number) => void;
  onAdd: (card: ClassCard, at: Point) => void;
}

/** The wind shows as soon as it is set, though the engine checks nothing until there are two sides. */
export const windOf = ({ guide }: DraftStage) => withDefaults(guide.wind, draft.value.wind) as Wind;

export function drawnShips({ guide, checked }: DraftStage) {
  const sides = sidesOf(draft.value.ships);
  return draft.value.ships.flatMap(({ name, side, pose, class: id }, index): Drawn[] => {
    const known = checked?.ships.find((ship) => ship.id === index && ship.name === name);
    const look = known?.look ?? cardOf(guide, id)?.look;
    return look
      ? [{ id: index, name, side: sides.indexOf(side), pose, look, zones: known?.zones, altitude: known?.altitude }]
      : [];
  });
}

/** Under a ship's name: what is wrong with her, or who commands her. */
export function Note({ ship, problem }: { ship: Drawn; problem?: Failure }) {
  const { bot, settings } = draft.value.ships[ship.id] ?? {};
  const notes = [
    bot ? "a bot commands" : "a person commands",
    settings?.neutral && "neutral",
    Number(settings?.arrives) > 1 && `from round ${settings?.arrives}`,
  ];
  return problem?.detail.ship === ship.id ? (
    <p class="label-problem">{problem.message}</p>
  ) : (
    <p class="label-state">{notes.filter(Boolean).join(", ")}</p>
  );
}
