import { ScrollText, UserRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Announcer } from "../battle/Announcer";
import { Book } from "../battle/Book";
import { DockFrame } from "../battle/Dock";
import { Roster } from "../battle/Heading";
import { Stage } from "../battle/Stage";
import { useTable } from "../battle/table";
import { Goals } from "../coast/Goals";
import { capitalized } from "../format";
import { Log } from "../log/Log";
import type { Lobby, Seat } from "../protocol";
import { ShipSheet } from "../sheet/ShipSheet";
import { Dialog } from "../ui/Dialog";
import { useShortcuts, useTitle } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { ThemeButton } from "../ui/ThemeButton";
import { SeatPicker } from "./SeatPicker";
import { StationOrders } from "./StationOrders";
import "./phone.css";

const BUZZ_MS = 120;

/** One station: its choices as large buttons under a small chart. */
export function Phone({ lobby, seat }: { lobby: Lobby; seat: Seat }) {
  const table = useTable();
  const [logOpen, setLogOpen] = useState(false);
  const [moving, setMoving] = useState(false);
  const selected = table.ship(table.selected.value);
  const post = `${capitalized(seat.station)} of ${seat.ship}`;
  const awaited = table.view.seats.some(({ yours, awaited }) => yours && awaited);
  const toggleLog = () => setLogOpen(!logOpen);
  useTitle(post);
  useShortcuts({ l: toggleLog });
  useEffect(() => {
    if (awaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [awaited]);
  return (
    <main class="table battle phone" aria-busy={table.session.pending.value.size > 0}>
      <header class="post panel" data-awaited={awaited}>
        <div>
          <h1>{post}</h1>
          <p class="soft">
            {lobby.name} · <strong>Round {table.view.round}</strong>
          </p>
        </div>
        <IconButton icon={UserRound} label="Your seat and dice" onClick={() => setMoving(true)} />
        <IconButton icon={ScrollText} label="The log" shortcut="L" pressed={logOpen} onClick={toggleLog} />
        <ThemeButton />
      </header>
      <DockFrame>
        <StationOrders />
      </DockFrame>
      <div class="heading">
        <Roster />
        <Goals />
      </div>
      <Stage />
      {(selected || logOpen) && (
        <div class="sidebar">{selected ? <ShipSheet key={selected.id} ship={selected} /> : <Log />}</div>
      )}
      <Book />
      {moving && (
        <Dialog title="Your seat and dice" onClose={() => setMoving(false)}>
          <SeatPicker lobby={lobby} onSeated={() => setMoving(false)} />
        </Dialog>
      )}
      <Announcer />
    </main>
  );
}
