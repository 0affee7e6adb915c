import { useMemo } from "preact/hooks";
import { Portrait } from "../chart/Thumbnail";
import { fleetApi } from "../fleet/orders";
import { percent } from "../format";
import type { ClassCard, Found, Look, RulesGuide } from "../protocol";
import { isSought, type Searching } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";
import { addKept, cardsOf, draft } from "./draft";

interface Entry {
  /** A class can be dragged onto the sea by its id. A ship of the fleet has none. */
  id?: string;
  name: string;
  summary: string;
  look: Look;
  add: () => void;
}

interface Props {
  guide: RulesGuide;
  /** What the search has found in the shipyard. */
  designs: Found<ClassCard>;
  searching: Searching;
  onAdd: (card: ClassCard) => void;
}

/** What can join the battle: the fleet's free ships, then the GM's designs, the game's classes and its monsters. */
export function Catalog({ guide, designs, searching: { search, controls }, onAdd }: Props) {
  const fleet = useLoaded(fleetApi.quay).value?.fleet.ships ?? [];
  const taken = new Set(draft.value.ships.map(({ name }) => name));
  const kept = fleet
    .filter((ship) => ship.rules.id === guide.rules.id && !ship.lost && !taken.has(ship.name))
    .map((ship) => ({
      name: ship.name,
      summary: `Of the fleet, with ${percent(1 - ship.hull_lost)} of her hull`,
      look: ship.look,
      add: () => addKept(guide, ship),
    }));
  const stock = cardsOf(guide);
  const sought = ({ name }: { name: string }) => isSought(name, search);
  const named: Entry[] = [
    ...kept.filter(sought),
    ...[...designs.items, ...stock.filter(sought)].map((card) => ({ ...card, add: () => onAdd(card) })),
  ];
  const shown = named.slice(0, search.most);
  const others = named.length - shown.length + designs.others;
  const { box, rest } = controls({ items: shown, others, total: kept.length + designs.total + stock.length });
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
