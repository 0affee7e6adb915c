import { useState } from "preact/hooks";
import { capitalized, counted } from "../format";
import type { RuleEntry } from "../protocol";
import { Page } from "../ui/Page";
import { useRuleEntries } from "./entries";
import { Basis, RuleText } from "./RuleNote";

const SHARED = "common";

const titleOf = (chapter: string) => chapter.split("-").map(capitalized).join(" ");

const chapterOf = (entry: RuleEntry) => entry.key.split(".")[0] ?? "";

function matches(entry: RuleEntry, query: string) {
  const text = [entry.key, entry.title, entry.text, entry.ours].join(" ").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** It opens at the chapter of `rules`, with the one that all games share. */
export function Reference({ rules = "" }: { rules?: string }) {
  const [game, setGame] = useState(rules);
  const [query, setQuery] = useState("");
  const [oursOnly, setOursOnly] = useState(false);
  const entries = useRuleEntries();
  const games = [...new Set(entries.map(chapterOf))].filter((chapter) => chapter !== SHARED);
  const found = entries.filter(
    (entry) =>
      (!game || [SHARED, game].includes(chapterOf(entry))) &&
      matches(entry, query) &&
      (!oursOnly || entry.basis === "ruling" || entry.ours),
  );
  return (
    <div class="reference">
      <search>
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search: fire, ram, grapple…"
          autofocus
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <select aria-label="Whose rules" value={game} onChange={({ currentTarget }) => setGame(currentTarget.value)}>
          <option value="">Every game</option>
          {games.map((chapter) => (
            <option key={chapter} value={chapter}>
              {titleOf(chapter)}
            </option>
          ))}
        </select>
        <label>
          <input type="checkbox" onChange={({ currentTarget }) => setOursOnly(currentTarget.checked)} /> Only our
          rulings
        </label>
        <output class="soft">{counted(found.length, "rule")}</output>
      </search>
      {[...new Set(found.map(chapterOf))].map((chapter) => (
        <section key={chapter}>
          <h2>{titleOf(chapter)}</h2>
          <div class="rule-list">
            {found
              .filter((entry) => chapterOf(entry) === chapter)
              .map((entry) => (
                <article key={entry.key}>
                  <h3>
                    {entry.title} <Basis entry={entry} />
                  </h3>
                  <RuleText entry={entry} />
                </article>
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}

export function ReferenceScreen() {
  return (
    <Page title="The rules">
      <p class="lede">
        Every rule that the table applies, and where it comes from. Where the books are silent, the ruling is ours.
      </p>
      <Reference />
    </Page>
  );
}
