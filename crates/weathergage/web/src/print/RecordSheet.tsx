import { capitalized, headingName, range, signed } from "../format";
import type { BattleView, Sheet, ShipView } from "../protocol";
import { Flag } from "../ui/Flag";
import { Boxes, DamageRecord } from "./DamageRecord";
import { Leaf } from "./Leaf";

/** A figure with more than this is written in, not ticked off. */
const MOST_BOXES = 520;

export const momentOf = ({ title, round, rules }: BattleView) =>
  `${title} · ${round > 0 ? `round ${round}` : "before the first round"} · ${rules.name}`;

/** A ship as she stands, to be carried on with in pencil. */
export function RecordSheet({ view, ship, sheet }: { view: BattleView; ship: ShipView; sheet: Sheet }) {
  const facts = [
    ship.class,
    view.sides[ship.side],
    `${ship.look.length} by ${ship.look.beam} ft`,
    view.ground.kind === "map" && `heading ${headingName(ship.pose.heading)}`,
  ];
  const title = (
    <>
      <Flag side={ship.side} /> {ship.name}
    </>
  );
  return (
    <Leaf title={title} kind="Record sheet" footer={momentOf(view)}>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <p>
        <b>{sheet.headline.join(" · ")}</b>
        {ship.conditions.length > 0 && ` — ${ship.conditions.join(", ")}`}
      </p>
      <h3>Figures</h3>
      <dl class="print-figures">
        {sheet.stats.map(({ key, label, value, of, is_switch }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>
              <b>{is_switch ? (value ? "yes" : "no") : value}</b>
              {!!of && ` / ${of}`}
            </dd>
          </div>
        ))}
      </dl>
      {/* A sheet begins with her hull and her hands. */}
      {sheet.stats.slice(0, 2).map(({ key, label, value, of }) =>
        of && of <= MOST_BOXES ? (
          <p key={key} class="print-tally">
            <span>{label}</span> <Boxes of={of} marked={of - value} />
          </p>
        ) : null,
      )}
      {sheet.pictures.map((picture) => (
        <DamageRecord key={picture.kind} ship={ship} picture={picture} />
      ))}
      {sheet.batteries.length > 0 && <Weapons sheet={sheet} />}
      {sheet.posts.length + sheet.heroes.length > 0 && (
        <>
          <h3>Her people</h3>
          <p>{sheet.posts.map(({ label, hands }) => `${capitalized(label)}: ${hands}`).join(" · ")}</p>
          <p>{sheet.heroes.map(({ name, station, bonus }) => `${name}, ${station} ${signed(bonus)}`).join(" · ")}</p>
        </>
      )}
      <h3>Notes</h3>
      <div class="print-notes">
        {range(30).map((line) => (
          <i key={line} />
        ))}
      </div>
    </Leaf>
  );
}

function Weapons({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <h3>
        Weapons <small>A row of rings is one weapon’s reloading: full when it is ready.</small>
      </h3>
      <table class="print-weapons">
        <tbody>
          {sheet.batteries.map(({ label, arc, figures, weapons }, index) => (
            <tr key={index}>
              <td>
                <b>{arc ? capitalized(arc) : "All round"}</b> {label}
                <br />
                {figures}
              </td>
              <td>
                {weapons.map(({ done, of, label: state }, place) => (
                  <span key={place} class="print-reload">
                    {range(of).map((step) => (
                      <i key={step} class={step < done ? "done" : undefined} />
                    ))}
                    {of === 1 && done === 0 && state}
                  </span>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
