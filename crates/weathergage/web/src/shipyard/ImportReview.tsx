import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";
import { Portrait } from "../chart/Thumbnail";
import { number } from "../format";
import type { Figure, ImportEntry, RulesGuide } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { openDesign, yard } from "./yard";

export interface Offered {
  name: string;
  content: Blob;
}

interface Props {
  offered: Offered;
  guides: RulesGuide[];
  /** With a sentence, if anything was kept. */
  onClose: (kept?: string) => void;
}

/** What was read, what was assumed and what was left out, before anything is kept. */
export function ImportReview({ offered, guides, onClose }: Props) {
  const [rules, setRules] = useState("");
  const [passedOver, setPassedOver] = useState<number[]>([]);
  const [refused, setRefused] = useState<Failure>();
  const { value: found, failure, stale } = useLoaded(() => yard.import(offered.content, rules), rules);
  const wanted = found ? found.count - passedOver.length : 0;
  const first = found?.entries.find((_, index) => !passedOver.includes(index));
  const what = wanted === 1 ? first?.name : `${passedOver.length === 0 ? "all " : ""}${number(wanted)}`;
  const fittedTo = found?.entries[0]?.design?.blueprint.rules;
  const keep = async (then?: () => void) => {
    try {
      await yard.import(offered.content, rules, passedOver);
      onClose(`Kept ${what}.`);
      then?.();
    } catch (error) {
      setRefused(asFailure(error));
    }
  };
  const toggle = (index: number) =>
    setPassedOver(passedOver.includes(index) ? passedOver.filter((other) => other !== index) : [...passedOver, index]);
  const problem = failure ?? refused;
  const only = wanted === 1 && first?.design;

  return (
    <Dialog title={offered.name} wide={!failure} onClose={() => onClose()}>
      <div class="import-review" aria-busy={stale}>
        {problem && (
          <Problem failure={problem}>{problem.detail.line && <p>It is at line {problem.detail.line}.</p>}</Problem>
        )}
        {!found && !failure && <p class="soft">Reading…</p>}
        {(fittedTo || rules) && (
          <label class="field">
            {found?.format ?? "Ships"}, fitted to the rules of
            <select value={rules || fittedTo} onChange={({ currentTarget }) => setRules(currentTarget.value)}>
              {guides.map(({ rules: { id, name, game } }) => (
                <option key={id} value={id}>
                  {name} ({game})
                </option>
              ))}
            </select>
          </label>
        )}
        {found?.entries.map((entry, index) => (
          <Entry key={entry.name} entry={entry} wanted={!passedOver.includes(index)} onToggle={() => toggle(index)} />
        ))}
        {found && found.count > found.entries.length && (
          <p class="soft">And {number(found.count - found.entries.length)} more, which are kept too.</p>
        )}
        {found && <Lines title="Skipped" lines={found.skipped} />}
      </div>
      {found && (
        <footer class="dock-row import-keep">
          <p class="budget soft">Nothing is kept until you say so.</p>
          {only && (
            <button type="button" disabled={stale} onClick={() => keep(() => openDesign(only))}>
              <Pencil aria-hidden="true" /> Keep and change her
            </button>
          )}
          <button type="button" class="primary" disabled={stale || wanted === 0} onClick={() => keep()}>
            Keep {wanted > 0 && what}
          </button>
        </footer>
      )}
    </Dialog>
  );
}

function Entry({ entry, wanted, onToggle }: { entry: ImportEntry; wanted: boolean; onToggle: () => void }) {
  return (
    <article aria-label={entry.name}>
      <header>
        <label>
          <input type="checkbox" checked={wanted} onChange={onToggle} />
          <span class="ship-name">{entry.name}</span>
        </label>
        <small class="soft">{entry.summary}</small>
        {entry.design && <Portrait look={entry.design.look} />}
      </header>
      {wanted && (
        <>
          {entry.replaces && <p class="problem">This replaces the one of that name that the campaign has.</p>}
          <Figures title="Read" figures={entry.read} />
          <Figures title="Assumed" figures={entry.assumed} />
          <Lines title="Left out" lines={entry.left_out} />
          <Lines title="Notes" lines={entry.remarks} />
        </>
      )}
    </article>
  );
}

function Figures({ title, figures }: { title: string; figures: Figure[] }) {
  if (figures.length === 0) return null;
  return (
    <div class="import-part">
      <h3>{title}</h3>
      <ul class={`figures-${title.toLowerCase()}`} aria-label={title}>
        {figures.map(({ key, label, value }) => (
          <li key={key}>
            {label} <strong>{value}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="import-part">
      <h3>{title}</h3>
      <ul aria-label={title}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
