import type { Values } from "../forms/values";
import { RulesField, useGuides } from "../ruleSets";
import { stored } from "../stored";
import { Page } from "../ui/Page";
import { HouseRules } from "./HouseRules";

/** The rule set in view, and each one's settings as they were left. */
const desk = stored<{ rules?: string; values: Record<string, Values> }>("house-rules", { values: {} });

export function HouseRulesScreen() {
  const { rules, values } = desk.value;
  const { guides, guide } = useGuides(rules);
  return (
    <Page title="House rules">
      <p class="lede">
        Keep the way your table plays as a named set. Choose it when you make a battle, or name it in a scenario’s{" "}
        <code>[house_rules]</code> with <code>set = "Its name"</code>.
      </p>
      {guide && (
        <section class="panel house-desk" aria-label="The settings">
          <RulesField
            guides={guides}
            guide={guide}
            onChange={(rules) => {
              desk.value = { values, rules };
            }}
          />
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
