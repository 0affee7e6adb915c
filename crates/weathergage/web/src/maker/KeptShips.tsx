import { Portrait } from "../chart/Thumbnail";
import { fleetApi } from "../fleet/orders";
import { percent } from "../format";
import type { Values } from "../forms/values";
import type { KeptView, RulesGuide } from "../protocol";
import { useLoaded } from "../ui/hooks";
import { addShip, draft, editShip, sidesOf } from "./draft";

/** The head of the catalog: the fleet's ships that could join this battle. */
export function KeptShips({ guide }: { guide: RulesGuide }) {
  const kept = useLoaded(fleetApi.quay).value?.fleet.ships ?? [];
  const { ships } = draft.value;
  const isFree = (ship: KeptView) => !ship.lost && ships.every(({ name }) => name !== ship.name);
  const add = ({ name, side, papers }: KeptView) => {
    const card = guide.classes.find(({ id }) => id === (papers as Values).class) ?? guide.classes[0];
    if (!card) return;
    addShip(guide, card);
    editShip(ships.length, { name, side: sidesOf(ships)[0] ?? side, bot: undefined, settings: { keep: true } });
  };
  return (
    <>
      {kept
        .filter((ship) => ship.rules.id === guide.rules.id && isFree(ship))
        .map((ship) => (
          <li key={ship.name}>
            <button type="button" onClick={() => add(ship)}>
              <Portrait look={ship.look} />
              <strong>{ship.name}</strong>
              <small class="soft">Of the fleet, with {percent(1 - ship.hull_lost)} of her hull</small>
            </button>
          </li>
        ))}
    </>
  );
}
