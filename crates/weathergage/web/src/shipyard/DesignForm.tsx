import { Fields } from "../forms/Fields";
import { partsOf } from "../forms/shipParts";
import { TextField } from "../forms/TextField";
import type { Values } from "../forms/values";
import { Weapons } from "../forms/Weapons";
import type { ClassCard, Field, RulesGuide } from "../protocol";
import { RulesField } from "../ruleSets";
import type { Plan } from "./yard";

const FIRST_SIZE = { length: 80, beam: 20 };

/** `homebrew` is asked for beside the rule that she breaks. */
const isAsked = ({ key }: Field, fields: Field[]) =>
  !["homebrew", "propulsion"].includes(key) && !(key === "speed" && fields.some((field) => field.key === "propulsion"));

export const firstPlan = ({ rules }: RulesGuide, name = "Sea Wolf"): Plan => ({
  rules: rules.id,
  name,
  keys: FIRST_SIZE,
  notes: {},
});

interface Props {
  guides: RulesGuide[];
  guide: RulesGuide;
  plan: Plan;
  /** Her card when she was last sound. */
  card?: ClassCard;
  onChange: (change: Partial<Plan>) => void;
}

export function DesignForm({ guides, guide, plan, card, onChange }: Props) {
  const { keys } = plan;
  const classOf = (id: unknown) => guide.classes.find((listed) => listed.id === id);
  const all = (card ?? classOf(keys.class) ?? guide.classes[0])?.fields ?? [];
  const fields = all.filter((field) => isAsked(field, all));
  const startFrom = (id: string) => {
    const { length, beam } = card?.look ?? FIRST_SIZE;
    const takes = (key: string) =>
      key === "weapons" || (classOf(id) ?? guide.classes[0])?.fields.some((field) => field.key === key);
    const own = Object.entries(keys).filter(([key]) => takes(key) && key !== "length" && key !== "beam");
    onChange({ keys: { ...(id ? { class: id } : { length, beam }), ...Object.fromEntries(own) } });
  };
  const changeRules = (id: string) =>
    onChange(firstPlan(guides.find(({ rules }) => rules.id === id) ?? guide, plan.name));
  const notes = Object.entries(plan.notes).map(([key, value]) => `${key.replaceAll("_", " ")} ${value}`);

  return (
    <section class="panel design-form" aria-label="Her design">
      <div class="fields">
        <TextField label="Name" value={plan.name} onChange={(name) => onChange({ name })} />
        <RulesField guides={guides} guide={guide} onChange={changeRules} />
        <label class="field">
          Start from
          <select value={String(keys.class ?? "")} onChange={({ currentTarget }) => startFrom(currentTarget.value)}>
            <option value="">Her dimensions</option>
            {guide.classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
      {partsOf(fields).map(({ part, fields }) => (
        <details key={part} open={part === "Size" || part === "Hull"}>
          <summary>{part}</summary>
          <Fields fields={fields} values={keys} onChange={(changed) => onChange({ keys: changed })} />
        </details>
      ))}
      <Weapons
        guide={guide}
        open
        weapons={(keys.weapons ?? card?.armament) as Values[] | undefined}
        onChange={(weapons) => onChange({ keys: { ...keys, weapons: weapons as Values["weapons"] } })}
      />
      {notes.length > 0 && <p class="soft">Also noted: {notes.join(", ")}.</p>}
    </section>
  );
}
