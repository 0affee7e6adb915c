import { useState } from "preact/hooks";
import type { Failure } from "../api";
import { Log } from "../log/Log";
import { WinChance } from "../odds/WinChance";
import { links } from "../route";
import { ShipSheet } from "../sheet/ShipSheet";
import { useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { isRoomy } from "../ui/room";
import { Announcer } from "./Announcer";
import { AtTable } from "./AtTable";
import { Book } from "./Book";
import { Dock } from "./Dock";
import { Heading } from "./Heading";
import { Stage } from "./Stage";
import { Toolbar } from "./Toolbar";
import { useTable } from "./table";

export function BattleScreen({ id }: { id: number }) {
  const failed = (failure: Failure) => (
    <Page title="This battle cannot be opened">
      <Problem failure={failure}>
        <a href={links.harbor}>Back to the harbor</a>
      </Problem>
    </Page>
  );
  return (
    <AtTable id={id} failed={failed}>
      <Battle />
    </AtTable>
  );
}

function Battle() {
  const table = useTable();
  const [logOpen, setLogOpen] = useState(isRoomy);
  const selected = table.ship(table.selected.value);
  useTitle(table.view.title);
  return (
    <main class="table battle" aria-busy={table.session.pending.value.size > 0}>
      <Heading />
      <Toolbar logOpen={logOpen} onLog={() => setLogOpen(!logOpen)} />
      <Dock />
      <Stage />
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
