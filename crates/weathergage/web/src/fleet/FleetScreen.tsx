import { CalendarDays, Coins, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";
import { requestId } from "../battle/session";
import { number } from "../format";
import { filled, type Values, withDefaults } from "../forms/values";
import type { FleetView, Form, JsonValue } from "../protocol";
import { links } from "../route";
import { useFinder } from "../ui/Finder";
import { useLoaded } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Encounters } from "./Encounters";
import { KeptShip } from "./KeptShip";
import { OrderButton, OrderDialog } from "./OrderDialog";
import { fleetApi, formOf, type Orders, OrdersContext } from "./orders";
import { ShipsLog } from "./ShipsLog";
import { Voyage } from "./Voyage";
import "./fleet.css";

const MOST_SHOWN = 20;

export function FleetScreen() {
  const [loads, setLoads] = useState(0);
  const { value: quay, failure: unloaded, stale } = useLoaded(fleetApi.quay, loads);
  const [opened, setOpened] = useState<{ form: Form; preset?: Values }>();
  const [refusal, setRefusal] = useState<Failure>();
  const [waiting, setWaiting] = useState(false);
  const reload = () => setLoads((count) => count + 1);
  // Orders may have been typed in a terminal meanwhile.
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);

  // An order that got no answer keeps its id, so that giving it again cannot apply it twice.
  const unanswered = useRef(new Map<string, string>());
  const give = async (order: JsonValue) => {
    const key = JSON.stringify(order);
    const id = unanswered.current.get(key) ?? requestId();
    unanswered.current.set(key, id);
    setWaiting(true);
    setRefusal(undefined);
    const answer = await fleetApi.submit(id, order).catch(asFailure);
    const failure = answer instanceof Error ? answer : undefined;
    if (!failure || failure.status !== undefined) unanswered.current.delete(key);
    if ("battle" in answer && answer.battle !== null) location.hash = links.battle(answer.battle);
    setWaiting(false);
    reload();
    return failure;
  };
  const orders: Orders = {
    give,
    giveAtOnce: (form, values = {}) => give(filled(form.order, withDefaults(form.fields, values))).then(setRefusal),
    open: (form, preset) => setOpened({ form, preset }),
  };

  const problem = refusal ?? unloaded;
  return (
    <Page title="The fleet">
      <OrdersContext.Provider value={orders}>
        {quay && (
          <Books fleet={quay.fleet} canUndo={quay.can_undo} onUndo={() => give({ do: "undo" }).then(setRefusal)} />
        )}
        {problem && <Problem failure={problem} />}
        {quay && (
          <div class="quay" aria-busy={waiting || stale}>
            <Ships fleet={quay.fleet} />
            <ShipsLog key={quay.log[0]?.id} latest={quay.log} />
          </div>
        )}
        {opened && <OrderDialog {...opened} onClose={() => setOpened(undefined)} />}
      </OrdersContext.Provider>
    </Page>
  );
}

function Books({
  fleet: { date, purse, forms },
  canUndo,
  onUndo,
}: {
  fleet: FleetView;
  canUndo: boolean;
  onUndo: () => void;
}) {
  return (
    <section class="books" aria-label="The purse and the calendar">
      <div>
        <OrderButton form={formOf(forms, "date")}>
          <CalendarDays aria-hidden="true" /> {date}
        </OrderButton>
        <OrderButton form={formOf(forms, "purse")} preset={{ gp: purse ?? 1000 }}>
          <Coins aria-hidden="true" /> {purse === null ? "Set the purse" : `${number(purse)} gp`}
        </OrderButton>
      </div>
      <div class="buttons">
        {["buy", "earn", "spend", "wait", "note"].map((word) => (
          <OrderButton key={word} form={formOf(forms, word)} />
        ))}
        <IconButton icon={Undo2} label="Undo the last order" caption="Undo" disabled={!canUndo} onClick={onUndo} />
      </div>
    </section>
  );
}

function Ships({ fleet }: { fleet: FleetView }) {
  const afloatFirst = fleet.ships.toSorted((a, b) => Number(a.lost) - Number(b.lost));
  const { shown, box, rest } = useFinder(afloatFirst, "ship", ({ name }) => name, MOST_SHOWN);
  return (
    <div class="moorings">
      {fleet.voyage && <Voyage voyage={fleet.voyage} fleet={fleet} />}
      {fleet.ships.length === 0 && (
        <section class="panel no-ships">
          <h2>No ship is kept yet</h2>
          <p>
            Buy one here, or tick <strong>Keep</strong> on a ship when you <a href={links.maker}>make a battle</a>. In a
            scenario file, give her <code>keep = true</code>. She then carries her damage and her crew from one fight to
            the next.
          </p>
          <OrderButton form={formOf(fleet.forms, "buy")} primary>
            Buy the first ship
          </OrderButton>
        </section>
      )}
      {box}
      {shown.map((ship) => (
        <KeptShip key={ship.name} ship={ship} />
      ))}
      {rest}
      {fleet.tables.map((table) => (
        <Encounters key={table.rules.id} table={table} forms={fleet.forms} />
      ))}
    </div>
  );
}
