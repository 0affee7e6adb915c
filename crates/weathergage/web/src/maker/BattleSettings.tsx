import { Fields } from "../forms/Fields";
import { TextField } from "../forms/TextField";
import { HouseRules } from "../house/HouseRules";
import type { RulesGuide } from "../protocol";
import { RulesField } from "../ruleSets";
import { CoastEditor } from "./coast/CoastEditor";
import { GoalsEditor } from "./coast/GoalsEditor";
import { discarded, draft, edit, groundOf, startOver } from "./draft";

export function BattleSettings({ guides, guide }: { guides: RulesGuide[]; guide: RulesGuide }) {
  const { title, keys = {}, wind, houseRules, ships } = draft.value;
  const restore = () => {
    if (discarded.value) draft.value = discarded.value;
    discarded.value = undefined;
  };
  return (
    <section class="panel editor settings" aria-label="The battle">
      <h2 class="panel-head">The battle</h2>
      <div key={guide.rules.id} class="editor-body">
        <RulesField guides={guides} guide={guide} onChange={startOver} />
        <TextField label="Title" value={title} onChange={(title) => edit({ title })} />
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
        {ships.length <= 1 && discarded.value && (
          <button type="button" class="small" onClick={restore}>
            Bring the last draft back
          </button>
        )}
      </div>
    </section>
  );
}
