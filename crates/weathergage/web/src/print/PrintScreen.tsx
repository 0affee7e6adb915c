import { ArrowLeft, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Papers } from "../protocol";
import { links } from "../route";
import { stored } from "../stored";
import { useLoaded, useTitle } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Counters, scalesFor } from "./Counters";
import { DeckPages } from "./DeckPages";
import { Exports } from "./Exports";
import { papersOf } from "./papers";
import { RecordSheet } from "./RecordSheet";
import { RulesPage } from "./RulesPage";
import "./print.css";
import "./leaves.css";

const choices = stored("printing", {
  sheets: true,
  rules: true,
  counters: true,
  decks: true,
  fullSize: false,
  feet: 20,
});

const choose = (change: Partial<typeof choices.value>) => {
  choices.value = { ...choices.value, ...change };
};

export function PrintScreen({ id }: { id: number }) {
  const { value: papers, failure } = useLoaded(() => papersOf(id), id);
  useTitle(papers?.view.title ?? "Print and export");
  return (
    <main class="printing">
      <header>
        <a class="button" href={links.battle(id)}>
          <ArrowLeft aria-hidden="true" /> The battle
        </a>
        <h1>Print and export</h1>
        {failure && <Problem failure={failure} />}
      </header>
      {papers && <Desk id={id} papers={papers} />}
    </main>
  );
}

function Tick({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="print-tick">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} /> {label}
    </label>
  );
}

function Desk({ id, papers }: { id: number; papers: Papers }) {
  const { view } = papers;
  const { sheets, rules, counters, decks, fullSize } = choices.value;
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const ships = view.ships.filter((ship) => !leftOut.includes(ship.id));
  const crewed = view.ships.filter(({ sheet }) => sheet?.stats.some(({ key }) => key === "hands"));
  const scales = scalesFor(ships);
  const feet = scales.find((scale) => scale >= choices.value.feet) ?? choices.value.feet;
  return (
    <>
      <div class="print-choices">
        <section class="panel" aria-label="Print">
          <h2 class="rubric">Print</h2>
          <Tick label="Record sheets" on={sheets} onChange={(sheets) => choose({ sheets })} />
          <Tick label="The rules in force" on={rules} onChange={(rules) => choose({ rules })} />
          <Tick label="Counters" on={counters} onChange={(counters) => choose({ counters })} />
          {counters && (
            <select
              aria-label="The counters’ scale"
              value={feet}
              onChange={({ currentTarget }) => choose({ feet: Number(currentTarget.value) })}
            >
              {scales.map((scale) => (
                <option key={scale} value={scale}>
                  1 inch is {scale} ft
                </option>
              ))}
            </select>
          )}
          <Tick label="Deck plans" on={decks} onChange={(decks) => choose({ decks })} />
          {decks && (
            <select
              aria-label="The deck plans’ size"
              value={Number(fullSize)}
              onChange={({ currentTarget }) => choose({ fullSize: currentTarget.value === "1" })}
            >
              <option value={0}>Each on one page</option>
              <option value={1}>1-inch squares, for miniatures</option>
            </select>
          )}
          <h3 class="rubric">Ships</h3>
          {view.ships.map((ship) => (
            <Tick
              key={ship.id}
              label={ship.name}
              on={ships.includes(ship)}
              onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== ship.id) : [...leftOut, ship.id])}
            />
          ))}
          <button type="button" class="primary" onClick={() => print()}>
            <Printer aria-hidden="true" /> Print, or save as a PDF
          </button>
        </section>
        <Exports battle={id} papers={papers} crewed={crewed} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <section class="print-pages" aria-label="The pages" tabIndex={0}>
        {sheets &&
          ships.map((ship) => ship.sheet && <RecordSheet key={ship.id} view={view} ship={ship} sheet={ship.sheet} />)}
        {rules && <RulesPage battle={view.title} summary={papers.rules} />}
        {counters && ships.length > 0 && <Counters ships={ships} feet={feet} />}
        {decks &&
          ships
            .filter((ship) => crewed.includes(ship))
            .map((ship) => <DeckPages key={ship.id} view={view} ship={ship} fullSize={fullSize} />)}
      </section>
    </>
  );
}
