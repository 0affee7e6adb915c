import type { Ground } from "../protocol";
import { Ruler } from "../ruler/Ruler";
import { cardOf, editShip } from "./draft";
import { type DraftStage, drawnShips, Note, windOf } from "./stage";

/** The draft of a battle that has no map. */
export function DraftRuler({ ground, ...stage }: DraftStage & { ground: Ground }) {
  const { guide, problem, selected, onSelect, onAdd } = stage;
  const drop = (id: string, x: number) => {
    const card = cardOf(guide, id);
    if (card) onAdd(card, { x, y: 0 });
  };
  return (
    <Ruler
      ground={ground}
      wind={windOf(stage)}
      ships={drawnShips(stage)}
      focus={selected}
      selected={selected}
      onSelect={onSelect}
      extra={(ship) => <Note ship={ship} problem={problem} />}
      movable={() => true}
      onPlace={(ship, x) => editShip(ship, { pose: { x, y: 0, heading: 0 } })}
      onDrop={drop}
    />
  );
}
