import { useId, useState } from "preact/hooks";
import { compassPoints } from "../format";
import type { Field, JsonValue, MoveOffer } from "../protocol";
import { initial, same, type Values } from "./values";
import "./forms.css";

interface Props {
  fields: Field[];
  /** Only what has been entered; a field that is missing here shows its default. */
  values: Values;
  /** The options of a field of legs. */
  moves?: MoveOffer[];
  onChange: (values: Values) => void;
}

/** Inputs for any fields that the engine describes: an order's, a ship's, the house rules. */
export function Fields({ fields, values, moves = [], onChange }: Props) {
  const prefix = useId();
  return (
    <div class="fields">
      {fields.map((field) => {
        const id = `${prefix}-${field.key}`;
        const unit = field.input.kind === "number" && field.input.unit;
        return (
          <div key={field.key} class={`field field-${field.input.kind}`}>
            <label for={id}>
              {field.label}
              {unit && <span class="soft"> ({unit})</span>}
            </label>
            <Control
              id={id}
              field={field}
              entered={values[field.key]}
              moves={moves}
              onChange={(value) => onChange({ ...values, [field.key]: value })}
            />
            {field.help && <small id={`${id}-help`}>{field.help}</small>}
          </div>
        );
      })}
    </div>
  );
}

/** Only a scenario's decimals are optional and yet have a default. */
const takesFractions = (field: Field) => !field.required && field.default !== null;

interface ControlProps {
  id: string;
  field: Field;
  entered: JsonValue | undefined;
  moves: MoveOffer[];
  onChange: (value: JsonValue | undefined) => void;
}

function Control({ id, field, entered, moves, onChange }: ControlProps) {
  const { input } = field;
  const value = entered ?? initial(field);
  const named = { id, name: field.key, "aria-describedby": field.help ? `${id}-help` : undefined };
  // An emptied field stays empty while it is typed in, and stands for the default that its placeholder shows.
  const [emptied, setEmptied] = useState(false);
  const type = (text: string, parsed: JsonValue) => {
    setEmptied(text === "");
    onChange(text === "" ? undefined : parsed);
  };
  const typed = {
    ...named,
    value: String(entered ?? (emptied ? "" : (value ?? ""))),
    placeholder: String(field.default ?? ""),
    required: field.required && field.default === null,
  };

  const select = (options: { value: JsonValue | undefined; label: string }[]) => {
    const chosen = options.findIndex((option) => same(option.value, value));
    return (
      <select
        {...named}
        required={field.required}
        value={chosen < 0 ? "" : String(chosen)}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value ? options[Number(currentTarget.value)]?.value : undefined)
        }
      >
        {initial(field) === null && <option value="">{field.required ? "Choose…" : "—"}</option>}
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    );
  };

  switch (input.kind) {
    case "number":
      return (
        <input
          {...typed}
          type="number"
          min={input.min}
          max={input.max}
          // The step is for the arrows; it must not forbid a number in between.
          step={takesFractions(field) ? "any" : (Number(value) - input.min) % input.step === 0 ? input.step : 1}
          onInput={({ currentTarget }) => type(currentTarget.value, currentTarget.valueAsNumber)}
        />
      );
    case "dice":
    case "text":
      return (
        <input
          {...typed}
          type="text"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => type(currentTarget.value, currentTarget.value)}
        />
      );
    case "switch":
      return (
        <input
          {...named}
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      );
    case "choice":
      return select(input.options);
    case "legs":
      return select(moves.map((move) => ({ value: (move.order as Values)[field.key], label: move.label })));
    case "heading": {
      // Options take the shape of the present value: a compass point's name, or degrees.
      const points = compassPoints.map(({ name, degrees }) => ({
        value: typeof value === "number" ? degrees : name,
        label: name,
      }));
      const between = value !== null && !points.some((point) => point.value === value);
      return select(between ? [{ value, label: `${value}°` }, ...points] : points);
    }
  }
}
