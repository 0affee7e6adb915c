import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { capitalized, classes, percent, signed } from "../../format";
import { OrderBook } from "../../forms/OrderBook";
import { filled, withDefaults } from "../../forms/values";
import type { Command, Form, JsonValue, ShipId, StationChoice, StationView } from "../../protocol";
import { once } from "../../ui/hooks";
import { useTable } from "../table";
import "./stations.css";

/** A ship's heroes, with their choices in full. */
export function Stations({ ship }: { ship: ShipId }) {
  const stations = useTable().view.stations.filter((view) => view.ship === ship);
  if (stations.length === 0) return null;
  return (
    <div class="stations">
      {stations.map((view) => (
        <Station key={view.station} view={view} />
      ))}
    </div>
  );
}

const asksSomething = (form: Form) =>
  form.fields.some(({ input }) => input.kind !== "choice" || input.options.length > 1);

/** One hero's choices: rolled at once while they are due, and otherwise filed for her next turn. */
export function Station({ view, brief }: { view: StationView; brief?: boolean }) {
  const table = useTable();
  const [opened, open] = useState<string>();
  const { ship, station, hero, filed } = view;
  const plan = (order: JsonValue): Command => ({ kind: "plan", ship, station, order });
  const choose = (form: Form) => {
    if (asksSomething(form)) open(form.word);
    else table.command(plan(filled(form.order, withDefaults(form.fields, {}))));
  };
  const forms = view.choices.map(({ form }) => form).filter((form) => form.word === opened);
  return (
    <section class="station" aria-label={`${hero}’s choices`}>
      <p class="station-hero">
        <b>{hero}</b>{" "}
        <span class="soft">
          {capitalized(station)} {signed(view.bonus)}
        </span>
        {view.in_effect.map((effect) => (
          <span key={effect} class="tag">
            {effect}
          </span>
        ))}
      </p>
      {!brief && (
        <p class="station-plan soft">
          {view.due ? "Choose for this turn." : filed ? `Filed for her next turn: ${filed}.` : "Plan her next turn."}{" "}
          {filed && (
            <button type="button" class="small" onClick={once(() => table.command(plan(null)))}>
              Withdraw
            </button>
          )}
        </p>
      )}
      <div class="station-choices">
        {view.choices
          .filter(({ form }) => !brief || !form.refusal)
          .map((choice) => (
            <ChoiceButton
              key={choice.form.word}
              choice={choice}
              filed={choice.form.label === filed}
              brief={brief}
              onClick={once(() => choose(choice.form))}
            />
          ))}
      </div>
      {forms.length > 0 && (
        <OrderBook
          title={hero}
          forms={forms}
          give={(order) => table.session.send(plan(order))}
          onClose={() => open(undefined)}
        />
      )}
    </section>
  );
}

interface ChoiceProps {
  choice: StationChoice;
  filed: boolean;
  brief?: boolean;
  onClick: (event: MouseEvent) => void;
}

function ChoiceButton({ choice: { form, chance, usual }, filed, brief, onClick }: ChoiceProps) {
  return (
    <button
      type="button"
      class={classes("station-choice", brief && "small")}
      data-word={form.word}
      title={brief ? form.help : undefined}
      aria-current={filed}
      disabled={form.refusal !== null}
      onClick={onClick}
    >
      <span>
        {usual && <Star role="img" aria-label="The usual choice:" />} {form.label}{" "}
        {chance !== null && <span class="soft">{percent(chance)}</span>}
      </span>
      {!brief && <small>{form.refusal ?? form.help}</small>}
    </button>
  );
}
