import { Portrait } from "../chart/Thumbnail";
import { capitalized, classes, counted, number, percent, signed } from "../format";
import type { KeptView } from "../protocol";
import { Gauge } from "../ui/Gauge";
import { IntoBattle } from "./IntoBattle";
import { OrderButton } from "./OrderDialog";
import { formOf } from "./orders";

/** In plain view when they can be given. The rest are a click away. */
const USUAL = ["break-off", "repair", "restock", "hire", "voyage"];

const sentence = (parts: string[]) => capitalized(parts.join(", "));

export function KeptShip({ ship }: { ship: KeptView }) {
  const { name, faults, forms } = ship;
  const isUsual = (word: string) => USUAL.includes(word) && (word !== "repair" || faults.length > 0);
  const others = forms.filter((form) => !form.refusal && !USUAL.includes(form.word));
  const facts = {
    Damage: sentence(faults) || "None",
    Crew: sentence([
      ship.hands === ship.complement
        ? counted(ship.hands, "hand")
        : `${ship.hands} of ${counted(ship.complement, "hand")}`,
      ...ship.heroes.map((hero) => `${hero.name} (${hero.station} ${signed(hero.bonus)})`),
    ]),
    Weapons: sentence(ship.weapons),
    Gear: sentence(ship.gear),
    Hold: sentence([...ship.cargo, ship.hold]),
    Worth: `${number(ship.worth)} gp`,
  };
  return (
    <section class={classes("panel kept-ship side-0", ship.lost && "lost")} aria-label={name}>
      <header>
        <Portrait look={ship.look} />
        <div>
          <h2 class="ship-name">{name}</h2>
          <p class="soft">
            {ship.class} · {ship.rules.game} · <strong>{ship.whereabouts}</strong>
          </p>
          {!ship.lost && (
            <p class="hull">
              <Gauge share={1 - ship.hull_lost} /> {percent(1 - ship.hull_lost)} of her hull
            </p>
          )}
        </div>
      </header>
      {!ship.lost && (
        <dl class="facts">
          {Object.entries(facts)
            .filter(([, fact]) => fact)
            .map(([term, fact]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{fact}</dd>
              </div>
            ))}
        </dl>
      )}
      <div class="buttons">
        {USUAL.filter(isUsual).map((word) => (
          <OrderButton key={word} form={formOf(forms, word)} primary={word === "voyage"} />
        ))}
        {!ship.lost && <IntoBattle ship={ship} />}
      </div>
      {others.length > 0 && (
        <details open={ship.lost}>
          <summary>More for {name}</summary>
          <div class="buttons">
            {others.map((form) => (
              <OrderButton key={form.word} form={form} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
