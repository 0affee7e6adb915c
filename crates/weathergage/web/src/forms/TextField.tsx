interface Props {
  label: string;
  value: string;
  /** The id of a list of suggestions. */
  list?: string;
  required?: boolean;
  onChange: (text: string) => void;
}

/** A line of text that is the page's own to ask for, such as a name. */
export function TextField({ label, onChange, ...input }: Props) {
  return (
    <label class="field">
      {label}
      <input type="text" {...input} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </label>
  );
}
