import { api } from "./api";
import type { RulesGuide } from "./protocol";
import { stored } from "./stored";
import { loadedOnce } from "./ui/hooks";

/** The rule set that was chosen last, on any screen: a table mostly plays one game. */
export const usualRules = stored<string | null>("rules", null);

/** They are built into the program, so one answer serves every screen. */
const useRuleSets = loadedOnce(api.ruleSets);

/** Every rule set's guide, and among them the one that is `wanted` or else the usual one. */
export function useGuides(wanted?: string) {
  const guides = useRuleSets() ?? [];
  return { guides, guide: guides.find(({ rules }) => rules.id === (wanted ?? usualRules.value)) ?? guides[0] };
}

interface Props {
  guides: RulesGuide[];
  guide: RulesGuide;
  onChange: (rules: string) => void;
}

export function RulesField({ guides, guide, onChange }: Props) {
  const choose = (rules: string) => {
    usualRules.value = rules;
    onChange(rules);
  };
  return (
    <label class="field">
      Rules
      <select value={guide.rules.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {guides.map(({ rules }) => (
          <option key={rules.id} value={rules.id}>
            {rules.name} ({rules.game})
          </option>
        ))}
      </select>
    </label>
  );
}
