// Fields of the maker's own, beside those that the engine describes.
import type { Field } from "../protocol";

export const field = (key: string, label: string, input: Field["input"], initial: Field["default"]): Field => ({
  key,
  label,
  help: "",
  input,
  default: initial,
  required: true,
});

const FEET = { kind: "number", min: -100_000, max: 100_000, step: 1, unit: "ft" } as const;

export const feetField = (key: string, label: string, initial: number) => field(key, label, FEET, initial);

/** Each option is a value and its label, and the first is the default. */
export const choiceField = (key: string, label: string, options: [string, string][]) =>
  field(
    key,
    label,
    { kind: "choice", options: options.map(([value, label]) => ({ value, word: value, label })) },
    options[0]?.[0] ?? null,
  );

export const POSE_FIELDS = {
  map: [feetField("x", "East", 0), feetField("y", "North", 0), field("heading", "Heading", { kind: "heading" }, 0)],
  line: [feetField("x", "East", 0)],
  levels: [field("x", "Level", { ...FEET, unit: "" }, 0)],
};
