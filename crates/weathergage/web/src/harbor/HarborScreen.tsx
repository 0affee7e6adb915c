import { ArrowRight, FolderOpen, PencilRuler } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Thumbnail } from "../chart/Thumbnail";
import { counted, dateAndTime } from "../format";
import type { BattleSummary, ScenarioCard } from "../protocol";
import { links } from "../route";
import { Flag } from "../ui/Flag";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useStart } from "./start";
import "./harbor.css";

const standing = (battle: BattleSummary) => battle.outcome ?? `Round ${Math.max(1, battle.round)}`;

export function HarborScreen() {
  const { value: harbor, failure: unloaded } = useLoaded(api.harbor);
  const { start, failure } = useStart();
  const problem = failure ?? unloaded;
  const [latest, ...earlier] = harbor?.battles ?? [];
  return (
    <Page title="The harbor">
      <p class="lede">
        Pick a battle and take the helm. The table knows the rules, keeps the tally and saves every order.
      </p>
      {problem && <Problem failure={problem} />}
      {latest && <Latest battle={latest} />}
      <h2 class="rubric">Ready to sail</h2>
      <ul class="cards">
        {harbor?.scenarios.map((card) => (
          <Scenario key={card.name} card={card} onStart={() => start({ kind: "built-in", name: card.name })} />
        ))}
      </ul>
      <h2 class="rubric">Your own</h2>
      <div class="own">
        <a class="panel card-link" href={links.maker}>
          <PencilRuler aria-hidden="true" />
          <span>
            <strong>Make a battle</strong> Drag ships onto the sea and say who commands each.
          </span>
        </a>
        <OpenFile />
      </div>
      {earlier.length > 0 && (
        <>
          <h2 class="rubric">Earlier battles</h2>
          <ul class="earlier">
            {earlier.map((battle) => (
              <li key={battle.id}>
                <a href={links.battle(battle.id)}>{battle.title}</a>
                <span>{standing(battle)}</span>
                <span class="soft">
                  {battle.rules.game} · {dateAndTime(battle.updated)}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}

function Latest({ battle }: { battle: BattleSummary }) {
  const { value } = useLoaded(() => api.battle(battle.id), battle.id);
  return (
    <a class="panel card-link latest" href={links.battle(battle.id)}>
      {value ? <Thumbnail ships={value.view.ships} /> : <span class="thumbnail" />}
      <span>
        <strong>{battle.title}</strong>
        {standing(battle)}{" "}
        <span class="soft">
          · {battle.rules.game} · {dateAndTime(battle.updated)}
        </span>
      </span>
      <span class="button primary">
        {battle.outcome ? "Look back" : "Continue"} <ArrowRight aria-hidden="true" />
      </span>
    </a>
  );
}

function Scenario({ card: { view }, onStart }: { card: ScenarioCard; onStart: () => void }) {
  return (
    <li class="panel card">
      <Thumbnail ships={view.ships} />
      <span class="tag game">{view.rules.game}</span>
      <h3>
        <button type="button" onClick={onStart}>
          {view.title}
        </button>
      </h3>
      <p>{view.summary}</p>
      <p class="soft card-sides">
        {view.sides.map((name, side) => (
          <span key={name}>
            <Flag side={side} /> {name}, {counted(view.ships.filter((ship) => ship.side === side).length, "ship")}
          </span>
        ))}
      </p>
    </li>
  );
}

function OpenFile() {
  const { start, failure } = useStart();
  const [file, setFile] = useState({ name: "", text: "" });
  const open = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const text = await chosen.text();
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    setFile({ name: chosen.name, text });
    start({ kind: "toml", text });
  };
  const line = failure?.detail.line;
  return (
    <>
      <label class="panel card-link">
        <FolderOpen aria-hidden="true" />
        <span>
          <strong>Open a scenario file</strong> One that you saved or wrote, in TOML.
        </span>
        <input class="unseen" type="file" accept=".toml" onChange={({ currentTarget }) => open(currentTarget)} />
      </label>
      {failure && (
        <Problem failure={failure}>
          <p>
            {file.name}
            {line && (
              <>
                , line {line}: <code>{file.text.split("\n")[line - 1]?.slice(0, 200)}</code>
              </>
            )}
          </p>
        </Problem>
      )}
    </>
  );
}
