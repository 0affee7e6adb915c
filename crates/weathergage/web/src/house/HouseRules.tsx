import { useState } from "preact/hooks";
import { call } from "../api";
import { Fields } from "../forms/Fields";
import { TextField } from "../forms/TextField";
import { same, type Values } from "../forms/values";
import { useAttempt } from "../party/useAttempt";
import type { Field, HouseSet, RulesGuide } from "../protocol";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import "./house.css";

interface Props {
  guide: RulesGuide;
  /** Only the settings that have been changed. */
  values: Values;
  onChange: (values: Values) => void;
}

/** The campaign tells names apart by no more than this. */
const folded = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

function withItsDefault(field: Field): Field {
  const usual = typeof field.default === "boolean" ? (field.default ? "on" : "off") : field.default;
  return { ...field, help: `${field.help} Default: ${usual}.` };
}

/** Every house rule of a rule set, with the campaign's named sets to load them from and save them as. */
export function HouseRules({ guide, values, onChange }: Props) {
  const rules = guide.rules.id;
  const loaded = useLoaded(() => call<HouseSet[]>("house-rules"));
  const [latest, setLatest] = useState<HouseSet[]>();
  const [typed, setTyped] = useState<string>();
  /** Counts the times that all the values were replaced, which starts the inputs afresh. */
  const [loads, setLoads] = useState(0);
  const { attempt, failure } = useAttempt();

  const sets = (latest ?? loaded.value ?? []).filter((set) => set.rules === rules);
  const areInForce = (others: Values) =>
    guide.house_rules.every((field) => same(others[field.key] ?? field.default, values[field.key] ?? field.default));
  const matching = sets.filter((set) => areInForce(set.values));
  const present = matching.find((set) => set.name === typed) ?? matching[0];
  const name = typed ?? present?.name ?? "";
  const isTaken = sets.some((set) => folded(set.name) === folded(name));

  const load = (set?: HouseSet) => {
    onChange(set?.values ?? {});
    setTyped(set?.name ?? "");
    setLoads(loads + 1);
  };
  const store = (name: string, values: Values | null) =>
    attempt(async () => {
      setLatest(await call<HouseSet[]>("house-rules", { rules, name, values }));
      setTyped(name);
    });
  const problem = failure ?? loaded.failure;

  return (
    <div class="house-rules">
      <label class="field">
        Set
        <select
          value={present?.name ?? (areInForce({}) ? "" : " ")}
          onChange={({ currentTarget }) => load(sets.find((set) => set.name === currentTarget.value))}
        >
          <option value="">The defaults</option>
          {sets.map((set) => (
            <option key={set.name}>{set.name}</option>
          ))}
          <option value=" " disabled>
            Changed, and not saved
          </option>
        </select>
      </label>
      <Fields key={loads} fields={guide.house_rules.map(withItsDefault)} values={values} onChange={onChange} />
      {problem && <Problem failure={problem} />}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          store(name, values);
        }}
      >
        <TextField label="Keep these as a set called" required value={name} onChange={setTyped} />
        <button type="submit" class="small" disabled={present?.name === name}>
          {present?.name === name ? "Saved" : isTaken ? "Replace the set" : "Save the set"}
        </button>
        {present && (
          <button type="button" class="small" onClick={() => store(present.name, null)}>
            Remove the set
          </button>
        )}
      </form>
    </div>
  );
}
