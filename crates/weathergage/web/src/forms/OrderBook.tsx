import { useState } from "preact/hooks";
import type { Failure } from "../api";
import { capitalized } from "../format";
import type { Form, JsonValue, MoveOffer } from "../protocol";
import { RuleNote } from "../reference/RuleNote";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { Fields } from "./Fields";
import { filled, type Values, withDefaults } from "./values";

interface Props {
  title: string;
  forms: Form[];

  /** Values to start with, in any form that has their fields. */
  preset?: Values;
  moves?: MoveOffer[];
  /** Resolves to the refusal, if there is one. */
  give: (order: JsonValue) => Promise<Failure | undefined>;
  onClose: () => void;
}

/** Every order on offer, by group, with the chosen one ready to fill in. */
export function OrderBook({ title, forms, ...rest }: Props) {
  const [chosen, choose] = useState(forms.find((form) => !form.refusal)?.word);
  const open = forms.find((form) => form.word === chosen) ?? forms[0];
  const groups = [...new Set(forms.map((form) => form.group))];
  return (
    <Dialog title={forms.length === 1 && open ? open.label : title} wide={forms.length > 1} onClose={rest.onClose}>
      <div class="order-book">
        {forms.length > 1 && (
          <nav aria-label="Kinds of order">
            {groups.map((group) => (
              <div key={group}>
                <h3 class="rubric">{capitalized(group)}</h3>
                {forms
                  .filter((form) => form.group === group)
                  .map((form) => (
                    <button
                      key={form.word}
                      type="button"
                      class={form.refusal ? "refused" : undefined}
                      data-word={form.word}
                      title={form.refusal ?? undefined}
                      aria-current={form === open}
                      onClick={() => choose(form.word)}
                    >
                      {form.label}
                      {form.refusal && <span class="unseen"> (not now)</span>}
                    </button>
                  ))}
              </div>
            ))}
          </nav>
        )}
        {open && <OrderForm key={open.word} form={open} titled={forms.length > 1} {...rest} />}
      </div>
    </Dialog>
  );
}

type FormProps = Pick<Props, "preset" | "moves" | "give" | "onClose"> & { form: Form; titled: boolean };

function OrderForm({ form, titled, preset = {}, moves, give, onClose }: FormProps) {
  const [values, setValues] = useState(() => offered(form, preset));
  const [failure, setFailure] = useState<Failure>();
  const submit = async (event: Event) => {
    event.preventDefault();
    const refusal = await give(filled(form.order, withDefaults(form.fields, values)));
    if (refusal) setFailure(refusal);
    else onClose();
  };
  return (
    <form class="order-form" aria-label={form.label} onSubmit={submit}>
      {titled && <h3>{form.label}</h3>}
      <p>{form.help}</p>
      {form.refusal ? (
        <p class="problem">
          <strong>Not now.</strong> {form.refusal}
        </p>
      ) : (
        <>
          <Fields fields={form.fields} values={values} moves={moves} onChange={setValues} />
          {failure && <Problem failure={failure} />}
          <button type="submit" class="primary">
            Give the order
          </button>
        </>
      )}
      <RuleNote ruleKey={failure?.detail.rule ?? form.rule} />
    </form>
  );
}

/** Those of the preset values that the form's choices allow. */
function offered(form: Form, preset: Values): Values {
  const allowed = form.fields.filter(({ key, input }) =>
    input.kind === "choice" ? input.options.some((option) => option.value === preset[key]) : preset[key] !== undefined,
  );
  return Object.fromEntries(allowed.map(({ key }) => [key, preset[key]]));
}
