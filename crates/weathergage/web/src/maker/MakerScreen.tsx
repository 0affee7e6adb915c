import { Download, Sailboat } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, asFailure } from "../api";
import { useStart } from "../harbor/start";
import { Balancer } from "../odds/Balancer";
import { LiveOdds } from "../odds/LiveOdds";
import type { ClassCard, Point, RulesGuide, Source } from "../protocol";
import { useGuides } from "../ruleSets";
import { download } from "../ui/download";
import { useSearch } from "../ui/Finder";
import { HarborLink } from "../ui/HarborLink";
import { useLoaded, useTitle } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { BattleSettings } from "./BattleSettings";
import { Catalog } from "./Catalog";
import { HINTS } from "./coast/CoastEditor";
import { shores } from "./coast/edits";
import { tool } from "./coast/setting";
import { DraftChart } from "./DraftChart";
import { DraftRuler } from "./DraftRuler";
import { useDesigns } from "./designs";
import { addShip, adoptShips, draft, edit, groundOf, sidesOf, sourceOf } from "./draft";
import { ShipEditor } from "./ShipEditor";
import "./maker.css";

const CHECK_DELAY_MS = 120;
const CARDS_AT_ONCE = 40;

export function MakerScreen() {
  useTitle("Make a battle");
  const { guides, guide } = useGuides(draft.value.rules);
  return guide ? <Maker key={guide.rules.id} guides={guides} stock={guide} /> : null;
}

/** Until there are two sides, only what is wrong with a shore is worth saying. */
async function checkShores(source: Source) {
  if (shores().length === 0) return undefined;
  return api.draft(source).catch((error) => {
    if (typeof asFailure(error).detail.shore === "number") throw error;
    return undefined;
  });
}

/** `stock` is the rule set's guide, without the GM's designs. */
function Maker({ guides, stock }: { guides: RulesGuide[]; stock: RulesGuide }) {
  const searching = useSearch("ship", CARDS_AT_ONCE);
  const { found, placed } = useDesigns(stock, searching.search);
  const guide = { ...stock, classes: [...stock.classes, ...placed, ...found.items] };
  const { ships, title } = draft.value;
  const [selected, select] = useState<number>();
  const { start, failure: unstarted } = useStart();
  // A draft stays with the rules that it was begun under, whichever become the usual ones.
  useEffect(() => edit({ rules: guide.rules.id }), [guide.rules.id]);
  const source = sourceOf(draft.value, guide);
  const opposed = sidesOf(ships).length > 1;
  const check = useLoaded(
    async () => (opposed ? api.draft(source) : checkShores(source)),
    JSON.stringify(source),
    CHECK_DELAY_MS,
  );
  const problem = check.failure ?? unstarted;
  const sound = check.stale ? undefined : check.value;

  const add = (card: ClassCard, at?: Point) => {
    addShip(guide, card, at);
    select(ships.length);
  };
  const editing = selected === undefined ? undefined : ships[selected];
  const ground = groundOf(draft.value, guide);
  const stage = { guide, checked: check.value?.view, problem: check.failure, selected, onSelect: select, onAdd: add };

  return (
    <main class="table maker">
      <div class="heading">
        <header class="cartouche panel">
          <HarborLink />
          <div>
            <h1>Make a battle</h1>
            <p class="soft">
              {guide.rules.name} · {guide.rules.game}
            </p>
          </div>
        </header>
      </div>
      <Catalog guide={stock} designs={found} searching={searching} onAdd={add} />
      {ground.kind === "map" ? <DraftChart {...stage} /> : <DraftRuler ground={ground} {...stage} />}
      <div class="sidebar">
        {editing && selected !== undefined && (
          <ShipEditor
            key={`${selected} of ${ships.length}`}
            guide={guide}
            index={selected}
            ship={editing}
            onClose={() => select(undefined)}
          />
        )}
        <BattleSettings guides={guides} guide={guide} />
      </div>
      <section class="dock" aria-label="Start">
        {problem && <Problem failure={problem} />}
        {opposed && !check.failure && (
          <LiveOdds source={source}>
            <Balancer source={source} sides={sidesOf(ships)} onAdopt={adoptShips} />
          </LiveOdds>
        )}
        <div class="panel dock-panel dock-row">
          <p class="budget">
            {tool.value && HINTS[tool.value]}
            {!tool.value && ships.length === 0 && "Drag a ship from the list onto the sea, or click it."}
            {!tool.value &&
              ships.length > 0 &&
              (opposed
                ? `Drag a ship to move her${ground.kind === "map" ? ", and her round handle to turn her" : " along the ruler"}.`
                : "Now add a ship for another side.")}
          </p>
          <button type="button" disabled={!sound} onClick={() => sound && download(`${title}.toml`, sound.toml)}>
            <Download aria-hidden="true" /> Save as a file
          </button>
          <button type="button" class="primary" disabled={!sound} onClick={() => start(source)}>
            <Sailboat aria-hidden="true" /> Start the battle
          </button>
        </div>
      </section>
    </main>
  );
}
