import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";
import { signed } from "../format";
import { Fields } from "../forms/Fields";
import { TextField } from "../forms/TextField";
import { type Values, withDefaults } from "../forms/values";
import type { Choice, Field, HeroSheet } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { useSearch } from "../ui/Finder";
import { IconButton } from "../ui/IconButton";
import { Problem } from "../ui/Problem";
import { SHELF_LENGTH, useFound, yard } from "./yard";

const NOBODY: HeroSheet = {
  name: "",
  kind: "",
  level: null,
  proficiency: null,
  ac: null,
  hp: null,
  abilities: {},
  skills: {},
  stations: {},
};

interface Props {
  /** Rises with each change to the shipyard. */
  changes: number;
  /** The keys of a hero in a scenario: the choice of station, and the bonus. */
  stations: Field[];
  onSaved: () => void;
  onDiscard: (hero: HeroSheet) => void;
}

export function Heroes({ changes, stations: fields, onSaved, onDiscard }: Props) {
  const [editing, edit] = useState<HeroSheet>();
  const stations = fields.flatMap(({ input }) => (input.kind === "choice" ? input.options : []));
  const bonus = fields.find(({ key }) => key === "bonus");
  const close = () => edit(undefined);
  const { search, controls } = useSearch("character", SHELF_LENGTH);
  const { value: found, failure } = useFound(yard.heroes, search, changes);
  if (!found) return failure ? <Problem failure={failure} /> : null;
  const { box, rest } = controls(found);
  return (
    <section class="shelf" aria-label="Your heroes">
      <h2 class="rubric">Your heroes</h2>
      {box}
      <ul>
        {found.items.map((hero) => (
          <li key={hero.name} class="panel">
            <button type="button" class="shelved" onClick={() => edit(hero)}>
              <strong class="ship-name">{hero.name}</strong>
              <small>{[hero.kind, hero.level && `level ${hero.level}`].filter(Boolean).join(", ")}</small>
              <small class="soft">
                {stations.map(({ word }) => `${word}\u00a0${signed(hero.stations[word] ?? 0)}`).join(", ")}
              </small>
            </button>
            <footer>
              <IconButton icon={Trash2} label={`Remove ${hero.name}`} onClick={() => onDiscard(hero)} />
            </footer>
          </li>
        ))}
      </ul>
      {rest}
      <button type="button" class="small" onClick={() => edit(NOBODY)}>
        <Plus aria-hidden="true" /> Add a hero
      </button>
      {editing && bonus && (
        <HeroEditor
          hero={editing}
          stations={stations}
          bonus={bonus}
          onClose={close}
          onSaved={() => {
            close();
            onSaved();
          }}
        />
      )}
    </section>
  );
}

interface EditorProps {
  hero: HeroSheet;
  stations: Choice[];
  bonus: Field;
  onClose: () => void;
  onSaved: () => void;
}

function HeroEditor({ hero, stations, bonus, onClose, onSaved }: EditorProps) {
  const [name, setName] = useState(hero.name);
  const [values, setValues] = useState<Values>(hero.stations);
  const [failure, setFailure] = useState<Failure>();
  const fields = stations.map(({ word, label }) => ({ ...bonus, key: word, label, help: "" }));
  const save = (event: Event) => {
    event.preventDefault();
    const changed = { ...hero, name: name.trim(), stations: withDefaults(fields, values) as HeroSheet["stations"] };
    yard
      .change({ kind: "hero", hero: changed, was: hero.name || null })
      .then(onSaved, (error) => setFailure(asFailure(error)));
  };
  return (
    <Dialog title={hero.name || "A new hero"} onClose={onClose}>
      <form class="order-form" onSubmit={save}>
        <TextField label="Name" required value={name} onChange={(text) => setName(text)} />
        <p class="soft">{bonus.help}</p>
        <Fields fields={fields} values={values} onChange={setValues} />
        {failure && <Problem failure={failure} />}
        <button type="submit" class="primary">
          Keep this hero
        </button>
      </form>
    </Dialog>
  );
}
