import type { RuleEntry } from "../protocol";
import { useRuleEntries } from "./entries";
import "./reference.css";

const BASES: Record<RuleEntry["basis"], string> = {
  text: "From the text",
  companion: "From the base game",
  ruling: "Our ruling",
};

export function Basis({ entry }: { entry: RuleEntry }) {
  return <span class={`tag basis-${entry.basis}`}>{BASES[entry.basis]}</span>;
}

export function RuleText({ entry }: { entry: RuleEntry }) {
  return (
    <div class="rule-text">
      <p>{entry.text}</p>
      {entry.ours && (
        <p>
          <span class="tag basis-ruling">{BASES.ruling}</span> {entry.ours}
        </p>
      )}
      <code>{entry.key}</code>
    </div>
  );
}

/** A cited rule: its name and basis, opening to its text. */
export function RuleNote({ ruleKey, open }: { ruleKey: string; open?: boolean }) {
  const entry = useRuleEntries().find(({ key }) => key === ruleKey);
  if (!entry) return null;
  return (
    <details class="rule-note" open={open}>
      <summary>
        {entry.title} <Basis entry={entry} />
      </summary>
      <RuleText entry={entry} />
    </details>
  );
}
