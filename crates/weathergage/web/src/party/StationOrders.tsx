import { Check, Crosshair, Ellipsis } from "lucide-preact";
import { BringToBear } from "../battle/BringToBear";
import { Helm } from "../battle/Helm";
import { Courses } from "../battle/line/Courses";
import { RollPanel } from "../battle/RollPanel";
import { Station } from "../battle/stations/Station";
import { FormButton } from "../battle/Turn";
import { useTable } from "../battle/table";
import { Unavailable } from "../battle/Unavailable";
import { classes, percent } from "../format";
import { AdviseButton, TurnAdvice } from "../odds/TurnAdvice";
import type { DecisionView, ShotOffer } from "../protocol";
import { Troubles, troublesOf } from "../sheet/Troubles";
import { once, useShortcuts } from "../ui/hooks";
import { Moment } from "./Moment";

/** Whatever the battle wants of one player. */
export function StationOrders() {
  const table = useTable();
  const { roll, seats } = table.view;
  const awaited = seats.some(({ yours, awaited }) => yours && awaited);
  const decision = table.decision.value;
  const own = table.view.stations.find(({ station }) => station === seats.find(({ yours }) => yours)?.station);
  const isBusy = !!decision && decision.offers.moves.length + decision.offers.shots.length > 0 && awaited;
  if (roll) return <RollPanel key={roll.id} roll={roll} />;
  return (
    <div class="panel dock-panel station-orders">
      <Moment />
      {own && (own.due || !awaited) && (
        <div class={classes("stations", isBusy && "brief")}>
          <Station view={own} brief={isBusy} />
        </div>
      )}
      {decision && <Orders decision={decision} />}
    </div>
  );
}

function Orders({ decision }: { decision: DecisionView }) {
  const table = useTable();
  const { forms, shots, moves } = decision.offers;
  const onAMap = table.view.ground.kind === "map";
  const named = (word: string) => forms.find((form) => form.word === word);
  const [move, fire, end, belay] = [named("move"), named("fire"), named("end"), named("belay")];
  const others = forms.filter((form) => ![move, fire, end, belay].includes(form) && !form.refusal);
  // Striking the colors should not be one stray tap away.
  const shown = others.filter((form) => form.urgent || (others.length <= 3 && form.group !== "colors"));
  const hasOrders = forms.some((form) => form !== end && !form.refusal);
  const done = end && (() => table.take(decision.id, end));
  const openBook = () => table.open({ of: decision.id });
  useShortcuts({ f: shots[0] && (() => shots[0] && table.give(decision.id, shots[0].order)), e: done, o: openBook });
  const noShot = fire && shots.length === 0 && (
    <Unavailable name="Fire" why={fire.refusal ?? "No enemy is under her guns."} />
  );
  return (
    <>
      {hasOrders && <p class="soft">{decision.budget}</p>}
      <TurnAdvice decision={decision} />
      <Troubles troubles={troublesOf(table.ship(decision.ship)?.sheet)} />
      {!onAMap && <Courses decision={decision} />}
      <div class="station-buttons">
        {onAMap &&
          (moves.length > 0 ? <Helm decision={decision} /> : move && <Unavailable name="Move" why={move.refusal} />)}
        {onAMap && moves.length > 0 && shots.length === 0 ? (
          <BringToBear decision={decision}>{noShot}</BringToBear>
        ) : (
          noShot
        )}
        {shots.map((shot, index) => (
          <Shot key={index} decision={decision} shot={shot} usual={shots[index - 1]?.target !== shot.target} />
        ))}
        {shown.map((form) => (
          <FormButton key={form.word} of={decision.id} form={form} large />
        ))}
      </div>
      <footer>
        {hasOrders && <AdviseButton decision={decision} />}
        {hasOrders && (
          <button type="button" class="button" title="All orders (O)" onClick={openBook}>
            <Ellipsis aria-hidden="true" /> All orders
          </button>
        )}
        {end && done && (
          <button type="button" class="primary" title={`${end.help} (E)`} onClick={once(done)}>
            <Check aria-hidden="true" /> {end.label}
          </button>
        )}
      </footer>
    </>
  );
}

function Shot({ decision, shot, usual }: { decision: DecisionView; shot: ShotOffer; usual: boolean }) {
  const table = useTable();
  return (
    <button
      type="button"
      class={classes("step", usual && "fire")}
      onClick={once(() => table.give(decision.id, shot.order))}
    >
      <strong>
        {usual ? (
          <>
            <Crosshair aria-hidden="true" /> Fire on {table.ship(shot.target)?.name}
          </>
        ) : (
          shot.aim
        )}
      </strong>
      <small>
        {usual && `${shot.weapons} at ${shot.range}: `}
        {percent(shot.chance)} to hit, {shot.likely}
      </small>
    </button>
  );
}
