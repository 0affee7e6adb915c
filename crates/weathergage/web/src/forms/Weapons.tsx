import type { RulesGuide } from "../protocol";
import { choices, Entries } from "./Entries";
import { Fields } from "./Fields";
import { TextField } from "./TextField";
import type { Values } from "./values";

interface Props {
  guide: RulesGuide;
  weapons?: Values[];
  open?: boolean;
  onChange: (weapons: Values[]) => void;
}

/** A ship's `weapons`. Each is of a kind, and may have a name and figures of its own. */
export function Weapons({ guide, weapons, open, onChange }: Props) {
  return (
    <Entries
      title="Weapons"
      noun="weapon"
      open={open}
      entries={weapons}
      fresh={choices(guide.weapon, 0)}
      onChange={onChange}
    >
      {(weapon, update) => (
        <>
          <Fields fields={guide.weapon} values={weapon} onChange={update} />
          <details class="custom-weapon">
            <summary>{weapon.name ? `Custom: ${weapon.name}` : "Its figures"}</summary>
            <TextField
              label="Its own name"
              value={String(weapon.name ?? "")}
              onChange={(text) => update({ ...weapon, name: text || undefined })}
            />
            <Fields fields={guide.custom_weapons[String(weapon.kind)] ?? []} values={weapon} onChange={update} />
          </details>
        </>
      )}
    </Entries>
  );
}
