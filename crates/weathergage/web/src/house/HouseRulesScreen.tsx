import { api } from "../api";
import type { Values } from "../forms/values";
import { stored } from "../stored";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { HouseRules } from "./HouseRules";

/** The rule set in view, and each one's settings as they were left. */
const desk = stored<{ rules?: string; values: Record<string, Values> }>("house-rules", { values: {} });

export function HouseRulesScreen() {
  const guides = useLoaded(api.harbor).value?.rule_sets ?? [];
  const { rules, values } = desk.value;
  const guide = guides.find((guide) => guide.rules.id === rules) ?? guides[0];
  return (
    <Page title="House rules">
      <p class="lede">
        Keep the way your table plays as a named set. Choose it when you make a battle, or name it in a scenario’s{" "}
        <code>[house_rules]</code> with <code>set = "Its name"</code>.
      </p>
      {guide && (
        <section class="panel house-desk" aria-label="The settings">
          <label class="field">
            Rules
            <select
              value={guide.rules.id}
              onChange={({ currentTarget }) => {
                desk.value = { values, rules: currentTarget.value };
              }}
            >
              {guides.map(({ rules }) => (
                <option key={rules.id} value={rules.id}>
                  {rules.name} ({rules.game})
                </option>
              ))}
            </select>
          </label>
          <HouseRules
            key={guide.rules.id}
            guide={guide}
            values={values[guide.rules.id] ?? {}}
            onChange={(changed) => {
              desk.value = { rules, values: { ...values, [guide.rules.id]: changed } };
            }}
          />
        </section>
      )}
    </Page>
  );
}
