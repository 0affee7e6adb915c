import { choices, Entries } from "../forms/Entries";
import { Fields } from "../forms/Fields";
import { TextField } from "../forms/TextField";
import type { Values } from "../forms/values";
import type { RulesGuide } from "../protocol";
import { yard } from "../shipyard/yard";
import { useLoaded } from "../ui/hooks";

const EVERY_HERO = { sought: "", most: 2 ** 32 - 1 };

interface Props {
  guide: RulesGuide;
  heroes: Values[];
  onChange: (heroes: Values[]) => void;
}

/** A ship's heroes. One that the campaign keeps is suggested by name, and brings a bonus for each station. */
export function ShipHeroes({ guide, heroes, onChange }: Props) {
  const kept = useLoaded(() => yard.heroes(EVERY_HERO)).value?.items ?? [];
  const withOwnBonus = (hero: Values): Values => {
    const sheet = kept.find(({ name }) => name.toLowerCase() === String(hero.name).toLowerCase());
    return { ...hero, bonus: sheet?.stations[String(hero.station)] ?? hero.bonus };
  };
  const ashore = kept.find(({ name }) => heroes.every((hero) => hero.name !== name));
  const fresh = { name: ashore?.name ?? `Hero ${heroes.length + 1}`, ...choices(guide.hero, heroes.length) };
  return (
    <>
      <Entries title="Heroes" noun="hero" entries={heroes} fresh={withOwnBonus(fresh)} onChange={onChange}>
        {(hero, update) => (
          <>
            <TextField
              label="Hero’s name"
              list="kept-heroes"
              value={String(hero.name)}
              onChange={(name) => update(withOwnBonus({ ...hero, name }))}
            />
            <Fields
              fields={guide.hero}
              values={hero}
              onChange={(changed) => update(changed.station === hero.station ? changed : withOwnBonus(changed))}
            />
          </>
        )}
      </Entries>
      <datalist id="kept-heroes">
        {kept.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
