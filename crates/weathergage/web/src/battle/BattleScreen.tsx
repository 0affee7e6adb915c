import { useEffect, useMemo, useState } from "preact/hooks";
import { OrderBook } from "../forms/OrderBook";
import { Log } from "../log/Log";
import { WinChance } from "../odds/WinChance";
import { links } from "../route";
import { ShipSheet } from "../sheet/ShipSheet";
import { useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Dock } from "./Dock";
import { Heading } from "./Heading";
import { LineStage } from "./line/LineStage";
import { MapStage } from "./map/MapStage";
import { Toolbar } from "./Toolbar";
import { commandFor, Table, TableContext, useTable } from "./table";
import "./battle.css";

/** How many of an update's lines a screen reader hears; the rest are in the log. */
const ANNOUNCED_LINES = 12;

export function BattleScreen({ id }: { id: number }) {
  const table = useMemo(() => new Table(id), [id]);
  useEffect(() => table.session.open(), [table]);
  const { view, failure } = table.session;
  if (view.value) {
    return (
      <TableContext.Provider value={table}>
        <Battle />
      </TableContext.Provider>
    );
  }
  if (!failure.value) return null;
  return (
    <Page title="This battle cannot be opened">
      <Problem failure={failure.value}>
        <a href={links.harbor}>Back to the harbor</a>
      </Problem>
    </Page>
  );
}

function Battle() {
  const table = useTable();
  const [logOpen, setLogOpen] = useState(() => matchMedia("(min-width: 900px)").matches);
  const selected = table.ship(table.selected.value);
  useTitle(table.view.title);
  return (
    <main class="table battle" aria-busy={table.session.pending.value.size > 0}>
      <Heading />
      <Toolbar logOpen={logOpen} onLog={() => setLogOpen(!logOpen)} />
      <Dock />
      {table.view.ground.kind === "map" ? <MapStage /> : <LineStage />}
      {(selected || logOpen) && (
        <div class="sidebar">
          {selected && <ShipSheet key={selected.id} ship={selected} />}
          {logOpen && !selected && <WinChance />}
          {logOpen && <Log />}
        </div>
      )}
      <Book />
      <Announcer />
    </main>
  );
}

function Book() {
  const table = useTable();
  const book = table.book.value;
  const decision = table.view.decisions.find(({ id }) => id === book?.of);
  const all = book?.of === "gm" ? table.view.gm : decision?.offers.forms;
  if (!book || !all) return null;
  return (
    <OrderBook
      title={book.of === "gm" ? "The GM’s orders" : `Orders for ${table.ship(decision?.ship)?.name}`}
      forms={all.filter((form) => !book.only || form.word === book.only)}
      preset={book.preset}
      moves={decision?.offers.moves}
      give={(order) => table.session.send(commandFor(book.of, order))}
      onClose={() => table.open(undefined)}
    />
  );
}

function Announcer() {
  const table = useTable();
  const lines = table.session.news.value.slice(-ANNOUNCED_LINES).map((line) => line.text);
  return (
    <div class="unseen" role="status">
      {lines.length > 0 && <p>{lines.join(" ")}</p>}
      <p>{table.decision.value?.prompt}</p>
    </div>
  );
}
