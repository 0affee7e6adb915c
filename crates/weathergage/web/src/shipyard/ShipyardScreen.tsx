import { Copy, Download, FileText, Hammer, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";
import { Portrait } from "../chart/Thumbnail";
import { saveStatBlock } from "../print/papers";
import type { DesignCard, Shipyard, ShipyardChange } from "../protocol";
import { links } from "../route";
import { useGuides } from "../ruleSets";
import { download } from "../ui/download";
import { useFinder } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Heroes } from "./Heroes";
import { Importer } from "./Importer";
import { copyDesign, openDesign, slipway, yard } from "./yard";
import "./shipyard.css";

const MOST_SHOWN = 24;

export function ShipyardScreen() {
  const { guides } = useGuides();
  const [changes, setChanges] = useState(0);
  const { value: shelves, failure: unloaded } = useLoaded(yard.shelves, changes);
  const [failure, setFailure] = useState<Failure>();
  /** What was last thrown out, and the change that brings it back. */
  const [discarded, setDiscarded] = useState<{ name: string; undo: ShipyardChange }>();
  const reload = () => setChanges((count) => count + 1);
  const change = async (wanted: ShipyardChange, undoable?: typeof discarded) => {
    try {
      await yard.change(wanted);
      setDiscarded(undoable);
      setFailure(undefined);
    } catch (error) {
      setFailure(asFailure(error));
    }
    reload();
  };
  const discard = ({ id, blueprint }: DesignCard) =>
    change(
      { kind: "discard-design", rules: blueprint.rules, id },
      { name: blueprint.name, undo: { kind: "design", blueprint, was: null } },
    );
  const problem = failure ?? unloaded;
  const unfinished = slipway.value?.plan.name;

  return (
    <Page title="The shipyard">
      <p class="lede">
        Design your own ships, or bring in the ones you have. They join the list when you make a battle.
      </p>
      <Importer guides={guides} onKept={reload}>
        <a class="panel card-link" href={links.design}>
          <Hammer aria-hidden="true" />
          <span>
            <strong>{slipway.value ? "Carry on designing" : "Design a ship"}</strong>{" "}
            {slipway.value
              ? `${unfinished || "A ship"} is on the slipway.`
              : "Start from a class or from her dimensions, and see her take shape."}
          </span>
        </a>
      </Importer>
      {problem && <Problem failure={problem} />}
      {discarded && (
        <p class="panel yard-notice" role="status">
          {discarded.name} is removed.
          <button type="button" class="small" onClick={() => change(discarded.undo)}>
            Undo
          </button>
        </p>
      )}
      {shelves &&
        guides.map(({ rules }) => (
          <Shelf
            key={rules.id}
            title={`Your designs: ${rules.name}`}
            designs={of(shelves, rules.id)}
            onDiscard={discard}
          />
        ))}
      {shelves && guides[0] && (
        <Heroes
          heroes={shelves.heroes}
          stations={guides[0].hero}
          onSaved={reload}
          onDiscard={(hero) =>
            change(
              { kind: "discard-hero", name: hero.name },
              { name: hero.name, undo: { kind: "hero", hero, was: null } },
            )
          }
        />
      )}
    </Page>
  );
}

const of = ({ designs }: Shipyard, rules: string) => designs.filter(({ blueprint }) => blueprint.rules === rules);

interface ShelfProps {
  title: string;
  designs: DesignCard[];
  onDiscard: (design: DesignCard) => void;
}

function Shelf({ title, designs, onDiscard }: ShelfProps) {
  const { shown, box, rest } = useFinder(designs, "design", ({ blueprint }) => blueprint.name, MOST_SHOWN);
  if (designs.length === 0) return null;
  const share = async ({ id, blueprint }: DesignCard) => download(`${id}.toml`, (await yard.appraise(blueprint)).file);
  return (
    <section class="shelf" aria-label={title}>
      <h2 class="rubric">{title}</h2>
      {box}
      <ul>
        {shown.map((design) => (
          <li key={design.id} class="panel">
            <button type="button" class="shelved" onClick={() => openDesign(design)}>
              <Portrait look={design.look} />
              <strong class="ship-name">{design.blueprint.name}</strong>
              <small class="soft">{design.summary}</small>
            </button>
            <footer>
              <code title="Her class in a scenario file">{design.id}</code>
              <IconButton icon={Copy} label={`Copy ${design.blueprint.name}`} onClick={() => copyDesign(design)} />
              <IconButton
                icon={Download}
                label={`Save ${design.blueprint.name} as a file`}
                onClick={() => share(design)}
              />
              <IconButton
                icon={FileText}
                label={`Save ${design.blueprint.name} as a stat block`}
                onClick={async () => saveStatBlock(design.id, (await yard.appraise(design.blueprint)).file)}
              />
              <IconButton icon={Trash2} label={`Remove ${design.blueprint.name}`} onClick={() => onDiscard(design)} />
            </footer>
          </li>
        ))}
      </ul>
      {rest}
    </section>
  );
}
