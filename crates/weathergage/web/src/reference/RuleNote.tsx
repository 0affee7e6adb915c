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

/** The reference puts a scenario's keys between backticks. */
const withCode = (text: string) =>
  text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

function Paragraph({ text }: { text: string }) {
  if (!text.startsWith("- ")) return <p>{withCode(text)}</p>;
  return (
    <ul>
      {text
        .slice(2)
        .split("\n- ")
        .map((item) => (
          <li key={item}>{withCode(item)}</li>
        ))}
    </ul>
  );
}

export function RuleText({ entry }: { entry: RuleEntry }) {
  return (
    <div class="rule-text">
      {entry.text.split("\n\n").map((paragraph) => (
        <Paragraph key={paragraph} text={paragraph} />
      ))}
      {entry.ours && (
        <p>
          <span class="tag basis-ruling">{BASES.ruling}</span> {withCode(entry.ours)}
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
