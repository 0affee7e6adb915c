import { Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Field } from "../protocol";
import { IconButton } from "../ui/IconButton";
import type { Values } from "./values";

/** A start for a new entry: the nth option of each choice that must be made. */
export function choices(fields: Field[], nth: number): Values {
  const open = fields.filter((field) => field.required && field.default === null);
  return Object.fromEntries(
    open.map(({ key, input }) => [key, input.kind === "choice" ? input.options[nth]?.value : undefined]),
  );
}

interface EntriesProps {
  title: string;
  noun: string;
  /** It begins unfolded. */
  open?: boolean;
  entries?: Values[];
  fresh: Values;
  onChange: (entries: Values[]) => void;
  children: (entry: Values, update: (entry: Values) => void) => ComponentChildren;
}

/** A list that can be added to and taken from. */
export function Entries({ title, noun, open, entries = [], fresh, onChange, children }: EntriesProps) {
  return (
    <details open={open}>
      <summary>{title}</summary>
      {entries.map((entry, index) => (
        <fieldset key={`${index} of ${entries.length}`} class="entry" aria-label={`${noun} ${index + 1}`}>
          <div>{children(entry, (changed) => onChange(entries.with(index, changed)))}</div>
          <IconButton
            icon={Trash2}
            label={`Remove this ${noun}`}
            onClick={() => onChange(entries.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <button type="button" class="small" onClick={() => onChange([...entries, fresh])}>
        <Plus aria-hidden="true" /> Add a {noun}
      </button>
    </details>
  );
}
