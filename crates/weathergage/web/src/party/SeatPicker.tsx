import { useState } from "preact/hooks";
import { capitalized, signed } from "../format";
import type { Lobby, OwnDice, Seat } from "../protocol";
import { Problem } from "../ui/Problem";
import { party } from "./calls";
import { DICE, DUTIES, USUAL } from "./stations";
import { useAttempt } from "./useAttempt";

/** A player's dice and modifier, and the stations that they could take. */
export function SeatPicker({ lobby, onSeated }: { lobby: Lobby; onSeated?: () => void }) {
  const { seat, ships } = lobby;
  const [habits, setHabits] = useState(seat ? { bonus: seat.bonus, dice: seat.dice } : USUAL);
  const { attempt, failure } = useAttempt();
  const change = (changed: Partial<Seat>) => {
    setHabits({ ...habits, ...changed });
    if (seat) attempt(() => party.sit({ ...seat, ...habits, ...changed }));
  };
  if (ships.length === 0) return <p class="lede">No ship is open to players yet. The GM can seat you.</p>;
  return (
    <div class="seat-picker">
      <fieldset>
        <legend class="rubric">Your dice</legend>
        {Object.entries(DICE).map(([dice, label]) => (
          <label key={dice}>
            <input
              type="radio"
              name="dice"
              checked={habits.dice === dice}
              onChange={() => change({ dice: dice as OwnDice })}
            />
            {label}
          </label>
        ))}
        <label>
          <input
            type="number"
            name="bonus"
            required
            min={-10}
            max={30}
            defaultValue={habits.bonus}
            onChange={({ currentTarget }) =>
              currentTarget.reportValidity() && change({ bonus: currentTarget.valueAsNumber })
            }
          />
          Your modifier, at a station with no hero of its own
        </label>
      </fieldset>
      {failure && <Problem failure={failure} />}
      {ships.map(({ side, ship, stations }) => (
        <section key={ship} aria-label={ship}>
          <h2>
            <span class="ship-name">{ship}</span> <small class="soft">{side}</small>
          </h2>
          {stations.map(({ station, hero, player }) => (
            <button
              key={station}
              type="button"
              class="button"
              disabled={player !== null && player !== lobby.name}
              aria-current={player === lobby.name}
              onClick={() => attempt(() => party.sit({ side, ship, station, ...habits }).then(onSeated))}
            >
              <strong>
                {capitalized(station)}
                {hero && `: ${hero.name}, ${signed(hero.bonus)}`}
              </strong>
              <small>{player === null ? DUTIES[station] : `Taken by ${player}`}</small>
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
