import { Portrait } from "../chart/Thumbnail";
import { fleetApi } from "../fleet/orders";
import { percent } from "../format";
import type { KeptView, RulesGuide } from "../protocol";
import { useLoaded } from "../ui/hooks";
import { addKept, draft } from "./draft";

/** The head of the catalog: the fleet's ships that could join this battle. */
export function KeptShips({ guide }: { guide: RulesGuide }) {
  const kept = useLoaded(fleetApi.quay).value?.fleet.ships ?? [];
  const { ships } = draft.value;
  const isFree = (ship: KeptView) => !ship.lost && ships.every(({ name }) => name !== ship.name);
  return (
    <>
      {kept
        .filter((ship) => ship.rules.id === guide.rules.id && isFree(ship))
        .map((ship) => (
          <li key={ship.name}>
            <button type="button" onClick={() => addKept(guide, ship)}>
              <Portrait look={ship.look} />
              <strong>{ship.name}</strong>
              <small class="soft">Of the fleet, with {percent(1 - ship.hull_lost)} of her hull</small>
            </button>
          </li>
        ))}
    </>
  );
}
