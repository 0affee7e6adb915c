import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../api";
import { Fields } from "../forms/Fields";
import { filled, initial, type Values, withDefaults } from "../forms/values";
import type { Form } from "../protocol";
import { RuleNote } from "../reference/RuleNote";
import { Dialog } from "../ui/Dialog";
import { once, useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { ForecastFigures } from "./Forecast";
import { fleetApi, useOrders } from "./orders";
import { LogText } from "./ShipsLog";

const QUOTE_DELAY_MS = 150;

interface ButtonProps {
  form?: Form;
  /** Gives the order with its defaults, without asking. */
  atOnce?: boolean;
  primary?: boolean;
  preset?: Values;
  children?: ComponentChildren;
}

/** A button for a form, if it is on offer and can be given now. */
export function OrderButton({ form, atOnce, primary, preset, children }: ButtonProps) {
  const orders = useOrders();
  if (!form || form.refusal) return null;
  const act = () => (atOnce ? orders.giveAtOnce(form, preset) : orders.open(form, preset));
  return (
    <button type="button" class={primary ? "small primary" : "small"} title={form.help} onClick={once(act)}>
      {children ?? form.label}
    </button>
  );
}

/** One order to fill in, with what it would cost and do as it stands. */
export function OrderDialog({ form, preset = {}, onClose }: { form: Form; preset?: Values; onClose: () => void }) {
  const { give } = useOrders();
  const [values, setValues] = useState(preset);
  const [failure, setFailure] = useState<Failure>();
  const order = filled(form.order, withDefaults(form.fields, values));
  const complete = form.fields.every((field) => !field.required || (values[field.key] ?? initial(field)) !== null);
  const quote = useLoaded(
    async () => (complete ? fleetApi.quote(order) : undefined),
    JSON.stringify(order),
    QUOTE_DELAY_MS,
  ).value;
  const change = (changed: Values) => {
    setValues(changed);
    setFailure(undefined);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    const refusal = await give(order);
    if (refusal) setFailure(refusal);
    else onClose();
  };
  const ship = (form.order as Values).ship;
  const script = form.fields.find((field) => field.key === "scenario");
  return (
    <Dialog title={ship ? `${ship}: ${form.label}` : form.label} onClose={onClose}>
      <form class="order-form fleet-order" onSubmit={submit}>
        <p>{form.help}</p>
        <Fields fields={form.fields.filter((field) => field !== script)} values={values} onChange={change} />
        {script && (
          <label class="field">
            {script.label}, in TOML
            <textarea
              name={script.key}
              required
              rows={12}
              spellcheck={false}
              value={String(values[script.key] ?? "")}
              onInput={({ currentTarget }) => change({ ...values, [script.key]: currentTarget.value })}
            />
          </label>
        )}
        <div class="quote" aria-live="polite">
          {!failure && quote && "Err" in quote && <p class="problem">{quote.Err.reason}</p>}
          {quote && "Ok" in quote && (
            <>
              {quote.Ok.lines.map((line) => (
                <p key={line.text} class="log-text">
                  <LogText line={line} />
                </p>
              ))}
              {quote.Ok.forecast && <ForecastFigures forecast={quote.Ok.forecast} />}
            </>
          )}
        </div>
        {failure && <Problem failure={failure} />}
        <button type="submit" class="primary">
          {form.label}
        </button>
        <RuleNote ruleKey={failure?.detail.rule ?? form.rule} />
      </form>
    </Dialog>
  );
}
