import { Crosshair } from "lucide-preact";
import type { Drawn } from "../../chart/ShipArt";
import { percent } from "../../format";
import type { ShotOffer } from "../../protocol";
import { once } from "../../ui/hooks";
import { useTable } from "../table";

const describe = (shot: ShotOffer) =>
  [`${shot.weapons} at ${shot.range}`, `${percent(shot.chance)} to hit`, shot.likely, ...shot.notes].join(", ");

/** What goes under a ship's name: her state, the shots at her now, and the shot after the ghost's move. */
export function Target({ ship }: { ship: Drawn }) {
  const table = useTable();
  const decision = table.decision.value;
  const atHer = (shots: ShotOffer[] = []) => shots.filter((shot) => shot.target === ship.id);
  const [usual, ...others] = atHer(decision?.offers.shots);
  const preview = table.preview.value;
  const previewed = preview && decision?.offers.moves.includes(preview.move);
  const [later] = previewed ? atHer(preview.shots) : [];
  const changes = previewed && (later?.chance !== usual?.chance || later?.likely !== usual?.likely);
  const fire = (shot: ShotOffer) => once(() => decision && table.give(decision.id, shot.order));
  return (
    <>
      {!!ship.conditions?.length && <p class="label-state">{ship.conditions.join(", ")}</p>}
      {usual && (
        <button
          type="button"
          class="shot fire"
          aria-label={`Fire on ${ship.name}: ${describe(usual)}`}
          title={describe(usual)}
          onClick={fire(usual)}
        >
          <Crosshair aria-hidden="true" />
          <strong>{percent(usual.chance)}</strong>
          <span>
            {usual.likely}
            <small>{[usual.range, ...usual.notes].join(", ")}</small>
          </span>
        </button>
      )}
      {others.length > 0 && (
        <div class="aims">
          {others.map((shot, index) => (
            <button
              key={index}
              type="button"
              title={describe(shot)}
              aria-label={`${shot.aim}, ${ship.name}: ${describe(shot)}`}
              onClick={fire(shot)}
            >
              {shot.aim}
              {shot.weapons !== usual?.weapons && `, ${shot.weapons}`} <b>{percent(shot.chance)}</b>
            </button>
          ))}
        </div>
      )}
      {changes && (
        <p class="label-preview">
          After the move: {later ? <b>{`${percent(later.chance)}, ${later.likely}`}</b> : "no shot"}
        </p>
      )}
    </>
  );
}
