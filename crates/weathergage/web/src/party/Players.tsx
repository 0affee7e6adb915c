import { UserRoundX } from "lucide-preact";
import { capitalized, signed } from "../format";
import type { OwnDice, PartyView, PlayerView } from "../protocol";
import { IconButton } from "../ui/IconButton";
import type { Give } from "./Invite";
import { USUAL } from "./stations";

const DICE: Record<OwnDice, string> = {
  none: "The table rolls",
  heroes: "Types own rolls",
  all: "Types the crew’s too",
};

/** Who has joined. The GM moves them, sets their dice and removes them. */
export function Players({ view, give }: { view: PartyView; give: Give }) {
  const { players, ships, open_sides } = view;
  const sides = [...new Set(ships.map(({ side }) => side))];
  const toggle = (side: string) =>
    give({ kind: "open-sides", sides: sides.filter((other) => open_sides.includes(other) !== (other === side)) });
  return (
    <section class="players" aria-label="The players">
      <fieldset>
        <legend class="rubric">Sides that players may pick</legend>
        {sides.map((side) => (
          <label key={side}>
            <input
              type="checkbox"
              checked={open_sides.includes(side)}
              disabled={open_sides.length === 1 && open_sides[0] === side}
              onChange={() => toggle(side)}
            />{" "}
            {side}
          </label>
        ))}
      </fieldset>
      <h3 class="rubric">Players</h3>
      {players.length === 0 && <p class="soft">Nobody has joined yet. A bot works any station that stays empty.</p>}
      <ul>
        {players.map((player) => (
          <Player key={player.id} player={player} view={view} give={give} />
        ))}
      </ul>
    </section>
  );
}

function Player({
  player: { id, name, seat, connected },
  view,
  give,
}: {
  player: PlayerView;
  view: PartyView;
  give: Give;
}) {
  const places = view.ships.flatMap(({ side, ship, stations }) =>
    stations.filter(({ player }) => player === null || player === name).map((place) => ({ side, ship, ...place })),
  );
  const hero = places.find(({ player }) => player === name)?.hero;
  const move = (index: number) => {
    const place = places[index];
    const { bonus, dice } = seat ?? USUAL;
    give({
      kind: "move",
      player: id,
      seat: place ? { side: place.side, ship: place.ship, station: place.station, bonus, dice } : null,
    });
  };
  return (
    <li>
      <p>
        <strong>{name}</strong>{" "}
        {seat && (
          <span class="soft">
            {hero && `as ${hero.name}, `}
            {signed(hero?.bonus ?? seat.bonus)}
          </span>
        )}{" "}
        {!connected && <span class="tag">away</span>}
      </p>
      <IconButton icon={UserRoundX} label={`Remove ${name}`} onClick={() => give({ kind: "remove", player: id })} />
      <select
        aria-label={`${name}’s seat`}
        value={seat ? places.findIndex(({ player }) => player === name) : -1}
        onChange={({ currentTarget }) => move(Number(currentTarget.value))}
      >
        <option value={-1}>No seat</option>
        {places.map(({ ship, station }, index) => (
          <option key={index} value={index}>
            {capitalized(station)} of {ship}
          </option>
        ))}
      </select>
      {seat && (
        <select
          aria-label={`${name}’s dice`}
          value={seat.dice}
          onChange={({ currentTarget }) =>
            give({ kind: "move", player: id, seat: { ...seat, dice: currentTarget.value as OwnDice } })
          }
        >
          {Object.entries(DICE).map(([dice, label]) => (
            <option key={dice} value={dice}>
              {label}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}
