import { ArrowRight, FolderOpen, PencilRuler } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, Failure } from "../api";
import { Thumbnail } from "../chart/Thumbnail";
import { dateAndTime } from "../format";
import type { BattleSummary } from "../protocol";
import { links } from "../route";
import { useFinder } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Campaigns } from "./Campaigns";
import { Shelf } from "./Shelf";
import { useStart } from "./start";
import "./harbor.css";

const MOST_SHOWN = 30;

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
      <Campaigns />
      {problem && <Problem failure={problem} />}
      {latest && <Latest battle={latest} />}
      {earlier.length > 0 && <Earlier battles={earlier} />}
      <div class="own">
        <a class="panel card-link" href={links.maker}>
          <PencilRuler aria-hidden="true" />
          <span>
            <strong>Make a battle</strong> Drag ships onto the sea and say who commands each.
          </span>
        </a>
        <OpenFile />
      </div>
      {harbor && <Shelf cards={harbor.scenarios} onStart={(name) => start({ kind: "built-in", name })} />}
    </Page>
  );
}

function Earlier({ battles }: { battles: BattleSummary[] }) {
  const { shown, box, rest } = useFinder(battles, "battle", ({ title }) => title, MOST_SHOWN);
  return (
    <section class="past" aria-label="Earlier battles">
      {box}
      <ul class="earlier">
        {shown.map((battle) => (
          <li key={battle.id}>
            <a href={links.battle(battle.id)}>{battle.title}</a>
            <span>{standing(battle)}</span>
            <span class="soft">
              {battle.rules.game} · {dateAndTime(battle.updated)}
            </span>
          </li>
        ))}
      </ul>
      {rest}
    </section>
  );
}

function Latest({ battle }: { battle: BattleSummary }) {
  const { value } = useLoaded(() => api.sketch(battle.id), battle.id);
  return (
    <a class="panel card-link latest" href={links.battle(battle.id)}>
      {value ? <Thumbnail view={value} /> : <span class="thumbnail" />}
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

const utf8 = async (file: File) => new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
const NOT_UTF8 = new Failure({
  message: "This file is not UTF-8 text.",
  help: "Open it in a text editor and save it as UTF-8.",
});

function OpenFile() {
  const { start, failure: refused } = useStart();
  const [file, setFile] = useState<{ name: string; text?: string }>();
  const open = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const text = await utf8(chosen).catch(() => undefined);
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    setFile({ name: chosen.name, text });
    if (text !== undefined) start({ kind: "toml", text });
  };
  const failure = file && file.text === undefined ? NOT_UTF8 : refused;
  const line = failure?.detail.line;
  return (
    <>
      <label class="panel card-link">
        <FolderOpen aria-hidden="true" />
        <span>
          <strong>Open a scenario file</strong> One that you saved or wrote.
        </span>
        <input class="unseen" type="file" accept=".toml" onChange={({ currentTarget }) => open(currentTarget)} />
      </label>
      {failure && (
        <Problem failure={failure}>
          <p>
            {file?.name}
            {line && (
              <>
                , line {line}: <code>{file?.text?.split("\n")[line - 1]?.slice(0, 200)}</code>
              </>
            )}
          </p>
        </Problem>
      )}
    </>
  );
}
