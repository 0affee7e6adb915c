import { useTable } from "../battle/table";
import { range } from "../format";
import { filled } from "../forms/values";
import type { Picture, ShipView } from "../protocol";
import "./tracks.css";

/** Her damage tracks, a row of boxes each. The GM marks or clears a box by pressing it. */
export function Tracks({
  ship,
  picture: { tracks },
  editable,
}: {
  ship: ShipView;
  picture: Picture & { kind: "tracks" };
  editable: boolean;
}) {
  const table = useTable();
  return (
    <figure class="tracks">
      <table aria-label="Damage tracks">
        <thead>
          <tr>
            <td />
            {tracks[0]?.results.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tracks.map((track) => (
            <tr key={track.label}>
              <th scope="row">{track.label}</th>
              {track.results.map(({ label, marked, of, edit }) => (
                <td key={label}>
                  {range(of).map((box) => (
                    <input
                      key={box}
                      type="checkbox"
                      aria-label={`${track.label} ${label}${of > 1 ? ` ${box + 1}` : ""}`}
                      checked={box < marked}
                      disabled={!editable}
                      onClick={(event) => {
                        // The box changes only when the engine says so.
                        event.preventDefault();
                        table.give("gm", filled(edit, { boxes: box < marked ? box : box + 1 }));
                      }}
                    />
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>
        <b>{ship.sheet?.headline.join(" · ")}</b>
        {editable && <small class="soft">Press a box to mark it or clear it.</small>}
      </figcaption>
    </figure>
  );
}
