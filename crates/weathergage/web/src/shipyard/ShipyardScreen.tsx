import { Copy, Download, FileText, Hammer, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";
import { Portrait } from "../chart/Thumbnail";
import { saveStatBlock } from "../print/papers";
import type { DesignCard, RulesName, ShipyardChange } from "../protocol";
import { links } from "../route";
import { useGuides } from "../ruleSets";
import { download } from "../ui/download";
import { useSearch } from "../ui/Finder";
import { IconButton } from "../ui/IconButton";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Heroes } from "./Heroes";
import { Importer } from "./Importer";
import { copyDesign, openDesign, SHELF_LENGTH, slipway, useFound, yard } from "./yard";
import "./shipyard.css";

export function ShipyardScreen() {
  const { guides } = useGuides();
  const [changes, setChanges] = useState(0);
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
      {failure && <Problem failure={failure} />}
      {discarded && (
        <p class="panel yard-notice" role="status">
          {discarded.name} is removed.
          <button type="button" class="small" onClick={() => change(discarded.undo)}>
            Undo
          </button>
        </p>
      )}
      {guides.map(({ rules }) => (
        <Shelf key={rules.id} rules={rules} changes={changes} onDiscard={discard} />
      ))}
      {guides[0] && (
        <Heroes
          changes={changes}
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

interface ShelfProps {
  rules: RulesName;
  /** Rises with each change to the shipyard. */
  changes: number;
  onDiscard: (design: DesignCard) => void;
}

function Shelf({ rules, changes, onDiscard }: ShelfProps) {
  const { search, controls } = useSearch("design", SHELF_LENGTH);
  const { value: found, failure } = useFound((search) => yard.designs(rules.id, search), search, changes);
  if (failure) return <Problem failure={failure} />;
  if (!found?.total) return null;
  const { box, rest } = controls(found);
  const title = `Your designs: ${rules.name}`;
  const share = async ({ id, blueprint }: DesignCard) => download(`${id}.toml`, (await yard.appraise(blueprint)).file);
  return (
    <section class="shelf" aria-label={title}>
      <h2 class="rubric">{title}</h2>
      {box}
      <ul>
        {found.items.map((design) => (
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
