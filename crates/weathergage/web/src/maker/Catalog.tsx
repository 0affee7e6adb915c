import { useMemo } from "preact/hooks";
import { Portrait } from "../chart/Thumbnail";
import { fleetApi } from "../fleet/orders";
import { percent } from "../format";
import type { ClassCard, Look, RulesGuide } from "../protocol";
import { useFinder } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";
import { addKept, cardsOf, draft } from "./draft";

const MOST_SHOWN = 40;

interface Entry {
  /** A class can be dragged onto the sea by its id. A ship of the fleet has none. */
  id?: string;
  name: string;
  summary: string;
  look: Look;
  add: () => void;
}

/** What can join the battle: the fleet's free ships, then the GM's designs, the game's classes and its monsters. */
export function Catalog({ guide, onAdd }: { guide: RulesGuide; onAdd: (card: ClassCard) => void }) {
  const fleet = useLoaded(fleetApi.quay).value?.fleet.ships ?? [];
  const taken = new Set(draft.value.ships.map(({ name }) => name));
  const entries: Entry[] = [
    ...fleet
      .filter((ship) => ship.rules.id === guide.rules.id && !ship.lost && !taken.has(ship.name))
      .map((ship) => ({
        name: ship.name,
        summary: `Of the fleet, with ${percent(1 - ship.hull_lost)} of her hull`,
        look: ship.look,
        add: () => addKept(guide, ship),
      })),
    ...cardsOf(guide).map((card) => ({ ...card, add: () => onAdd(card) })),
  ];
  const { shown, box, rest } = useFinder(entries, "ship", ({ name }) => name, MOST_SHOWN);
  return (
    <section class="catalog panel" aria-label="Ships to add">
      {box}
      <ul>
        {shown.map((entry) => (
          <Card key={entry.id ?? `kept ${entry.name}`} {...entry} />
        ))}
      </ul>
      {rest}
    </section>
  );
}

function Card({ id, name, summary, look, add }: Entry) {
  // The maker is drawn again at every step of a drag.
  const portrait = useMemo(() => <Portrait look={look} />, [look]);
  return (
    <li>
      <button
        type="button"
        draggable={!!id}
        onDragStart={({ dataTransfer }) => id && dataTransfer?.setData("text/plain", id)}
        onClick={add}
      >
        {portrait}
        <strong>{name}</strong>
        <small class="soft">{summary}</small>
      </button>
    </li>
  );
}
