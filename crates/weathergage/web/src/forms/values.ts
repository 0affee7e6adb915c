import type { Field, JsonValue } from "../protocol";

export type Values = { [key: string]: JsonValue | undefined };

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** An order from the engine, with more keys filled in. */
export const filled = (order: JsonValue, values: Values) => ({ ...(order as Values), ...values }) as JsonValue;

/** Each field's value or else its default, leaving out those that have neither. */
export function withDefaults(fields: Field[], values: Values): Values {
  const entries = fields.map((field) => [field.key, values[field.key] ?? initial(field)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/** A field's default. A choice that must be made and has one option needs no asking. */
export function initial({ input, required, default: given }: Field): JsonValue {
  const only = required && input.kind === "choice" && input.options.length === 1 ? input.options[0] : undefined;
  return given ?? only?.value ?? null;
}
