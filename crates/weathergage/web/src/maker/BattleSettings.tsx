import { useState } from "preact/hooks";
import { Fields } from "../forms/Fields";
import { HouseRules } from "../house/HouseRules";
import type { RulesGuide } from "../protocol";
import { CoastEditor } from "./coast/CoastEditor";
import { GoalsEditor } from "./coast/GoalsEditor";
import { BLANK, type Draft, draft, edit, groundOf } from "./draft";

export function BattleSettings({ guides, guide }: { guides: RulesGuide[]; guide: RulesGuide }) {
  const { title, keys = {}, wind, houseRules, ships } = draft.value;
  /** What starting over threw away, until the next ship is added. */
  const [discarded, setDiscarded] = useState<Draft>();
  const startOver = (rules: string) => {
    setDiscarded(draft.value);
    draft.value = { ...BLANK, rules };
  };
  const restore = () => {
    if (discarded) draft.value = discarded;
    setDiscarded(undefined);
  };
  return (
    <section class="panel editor settings" aria-label="The battle">
      <h2 class="panel-head">The battle</h2>
      <div key={discarded} class="editor-body">
        <div class="fields">
          <label class="field field-wide">
            Title
            <input type="text" value={title} onInput={({ currentTarget }) => edit({ title: currentTarget.value })} />
          </label>
          <label class="field field-wide">
            Rules
            <select value={guide.rules.id} onChange={({ currentTarget }) => startOver(currentTarget.value)}>
              {guides.map(({ rules }) => (
                <option key={rules.id} value={rules.id}>
                  {rules.name} ({rules.game})
                </option>
              ))}
            </select>
          </label>
        </div>
        {guide.keys.length > 0 && (
          <Fields fields={guide.keys} values={keys} onChange={(values) => edit({ keys: values })} />
        )}
        {groundOf(draft.value, guide).kind !== "levels" && (
          <>
            <h3 class="rubric">The wind</h3>
            <Fields fields={guide.wind} values={wind} onChange={(values) => edit({ wind: values })} />
          </>
        )}
        {groundOf(draft.value, guide).kind === "map" && <CoastEditor guide={guide} />}
        <GoalsEditor ground={groundOf(draft.value, guide).kind} />
        <details>
          <summary>House rules</summary>
          <HouseRules
            key={guide.rules.id}
            guide={guide}
            values={houseRules}
            onChange={(values) => edit({ houseRules: values })}
          />
        </details>
        {ships.length > 0 && (
          <button type="button" class="small" onClick={() => startOver(guide.rules.id)}>
            Start over
          </button>
        )}
        {ships.length === 0 && discarded && (
          <button type="button" class="small" onClick={restore}>
            Bring the last draft back
          </button>
        )}
      </div>
    </section>
  );
}
