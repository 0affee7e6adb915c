import { Sailboat } from "lucide-preact";
import { useState } from "preact/hooks";
import { useStart } from "../harbor/start";
import { LiveOdds } from "../odds/LiveOdds";
import type { Appraisal, ClassCard, JsonValue, RulesGuide, Source } from "../protocol";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { FIRST_THOUSAND, yard } from "./yard";

/** Side by side, as the battle maker first places two ships. */
function duel({ rules, card, keys }: Appraisal, foe: ClassCard, guide: RulesGuide): Source {
  const ground = guide.grounds[0]?.ground.kind;
  const apart = ground === "levels" ? 2 : Math.max(150, card.look.beam, foe.look.beam);
  const place = (side: number) => (ground === "map" ? { at: [side * apart, 0], heading: 0 } : { at: side * apart });
  const theirs = foe.name.toLowerCase() === card.name.toLowerCase() ? "The other" : foe.name;
  const ships = [
    { ...keys, homebrew: true, name: card.name, class_name: card.name, side: card.name, ...place(-1) },
    { class: foe.id, name: theirs, side: theirs, bot: "captain", ...place(1) },
  ];
  return { kind: "draft", scenario: { rules, ships } as JsonValue };
}

const costOf = (card: ClassCard) => Number((card.catalog as { cost?: number }).cost ?? 0);

/** Her odds against another ship, and the battle itself. */
export function Trial({ guide, appraisal }: { guide: RulesGuide; appraisal: Appraisal }) {
  const designs = useLoaded(() => yard.classes(guide.rules.id, FIRST_THOUSAND)).value?.items ?? [];
  const { start, failure } = useStart();
  const gap = (card: ClassCard) => Math.abs(costOf(card) - costOf(appraisal.card));
  const [chosen, choose] = useState(() => guide.classes.toSorted((a, b) => gap(a) - gap(b))[0]?.id);
  const foe = [...guide.classes, ...designs].find(({ id }) => id === chosen);
  const source = foe && duel(appraisal, foe, guide);
  const groups = { "Your designs": designs, Classes: guide.classes };
  return (
    <>
      <div class="panel dock-panel dock-row trial">
        <label>
          Try her against
          <select value={chosen} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {Object.entries(groups).map(
              ([label, cards]) =>
                cards.length > 0 && (
                  <optgroup key={label} label={label}>
                    {cards.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                ),
            )}
          </select>
        </label>
        <button type="button" onClick={() => source && start(source)}>
          <Sailboat aria-hidden="true" /> Fight it
        </button>
      </div>
      {failure && <Problem failure={failure} />}
      {source && <LiveOdds source={source} />}
    </>
  );
}
