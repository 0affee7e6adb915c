import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAttempt } from "../party/useAttempt";
import type { Papers, ShipView } from "../protocol";
import { stored } from "../stored";
import { download } from "../ui/download";
import { Problem } from "../ui/Problem";
import { saveStatBlock, storyOf } from "./papers";
import { saveDeckImage } from "./saveDeckImage";

const GRIDS = [
  [70, "70 (Roll20)"],
  [100, "100 (Foundry VTT)"],
  [140, "140"],
] as const;

const pixels = stored("deck-pixels", 100);

/** The files that a battle can be saved as. `crewed` are its ships that have decks. */
export function Exports({ battle, papers, crewed }: { battle: number; papers: Papers; crewed: ShipView[] }) {
  const { view, scenario, ship_files } = papers;
  const [side, setSide] = useState<number>();
  const { attempt, failure } = useAttempt();
  const save = (label: string, act: () => unknown, of = "") => (
    <button type="button" class="small" aria-label={`${label}${of}`} onClick={() => attempt(async () => act())}>
      <Download aria-hidden="true" /> {label}
    </button>
  );
  return (
    <section class="panel" aria-label="Export">
      <h2 class="rubric">Export</h2>
      {failure && <Problem failure={failure} />}
      {save("The scenario, as it began", () => download(`${view.title}.toml`, scenario))}
      <label class="field">
        Whose story
        <select
          onChange={({ currentTarget: { selectedIndex } }) => setSide(selectedIndex ? selectedIndex - 1 : undefined)}
        >
          <option>The GM’s, with every secret</option>
          {view.sides.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {save("The story, in Markdown", async () => download(`${view.title}.md`, await storyOf(battle, side)))}
      <label class="field">
        Pixels a square, in a deck’s image
        <select
          value={pixels.value}
          onChange={({ currentTarget }) => {
            pixels.value = Number(currentTarget.value);
          }}
        >
          {GRIDS.map(([size, label]) => (
            <option key={size} value={size}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {crewed.map((ship) => {
        const file = ship_files.find(([id]) => id === ship.id)?.[1];
        return (
          <p key={ship.id} class="print-ship">
            <span class="ship-name">{ship.name}</span>
            {file && save("Stat block", () => saveStatBlock(ship.name, file), ` of ${ship.name}`)}
            {save("Deck", () => saveDeckImage(ship, pixels.value), ` of ${ship.name}`)}
          </p>
        );
      })}
    </section>
  );
}
