import { Crosshair, Ellipsis } from "lucide-preact";
import { classes, percent } from "../format";
import { AdviseButton, TurnAdvice } from "../odds/TurnAdvice";
import type { DecisionView, Form } from "../protocol";
import { Troubles, troublesOf } from "../sheet/Troubles";
import { Flag } from "../ui/Flag";
import { once, useShortcuts } from "../ui/hooks";
import { BringToBear } from "./BringToBear";
import { Helm } from "./Helm";
import { Courses } from "./line/Courses";
import { Due } from "./stations/Due";
import { type Authority, useTable } from "./table";
import { Unavailable } from "./Unavailable";

/** A ship's turn: move, fire and end it, with every other order a click away. */
export function Turn({ decision }: { decision: DecisionView }) {
  const table = useTable();
  const { forms, shots, moves } = decision.offers;
  const ship = table.ship(decision.ship);
  const onAMap = table.view.ground.kind === "map";
  const named = (word: string) => forms.find((form) => form.word === word);
  const [move, fire, end] = [named("move"), named("fire"), named("end")];
  const due = table.view.stations.filter((view) => view.ship === decision.ship && view.due);
  const usual = due.length > 0 ? named("usual") : undefined;
  // A decision with only a few orders, such as a round of boarding, shows them all.
  const plain = forms.filter(
    (form) =>
      ![move, fire, end, usual].includes(form) &&
      !form.refusal &&
      (form.urgent || form.group === "turn" || forms.length <= 3),
  );
  // Beside a turn's three steps these are small; in any other decision they are the steps.
  const pressing = [
    ...plain.map((form) => <FormButton key={form.word} of={decision.id} form={form} large={!end} />),
    ...table.view.gm
      .filter((form) => form.urgent)
      .map((form) => <FormButton key={form.word} of="gm" form={form} large={!end} />),
  ];
  const shot = shots[0];
  const fireShot = shot && (() => table.give(decision.id, shot.order));
  const endTurn = end && (() => table.take(decision.id, end));
  const openBook = () => table.open({ of: decision.id });
  useShortcuts({ f: fireShot, e: endTurn, o: openBook });

  return (
    <div class="panel dock-panel turn">
      <Hint decision={decision} />
      <header class="dock-row">
        <h2>
          {ship && <Flag side={ship.side} />} {decision.prompt}
        </h2>
        <p class="soft budget">{decision.budget}</p>
        <div class="dock-row">
          <OtherDecisions decision={decision} />
          {end && pressing}
          <AdviseButton decision={decision} />
          <button type="button" class="small" title="All orders (O)" onClick={openBook}>
            <Ellipsis aria-hidden="true" /> All orders
          </button>
        </div>
      </header>
      <TurnAdvice decision={decision} />
      {due.length > 0 && <Due stations={due}>{usual && <FormButton of={decision.id} form={usual} />}</Due>}
      <Troubles troubles={troublesOf(ship?.sheet)} />
      {!onAMap && <Courses decision={decision} />}
      <div class="turn-steps">
        {onAMap &&
          (moves.length > 0 ? <Helm decision={decision} /> : move && <Unavailable name="Move" why={move.refusal} />)}
        {shot && fireShot ? (
          <button type="button" class="step fire" title="Fire (F)" onClick={once(fireShot)}>
            <strong>
              <Crosshair aria-hidden="true" /> Fire on {table.ship(shot.target)?.name}
            </strong>
            <small>
              {percent(shot.chance)} to hit, {shot.likely}
            </small>
          </button>
        ) : (
          fire && <NoShot decision={decision} why={fire.refusal} />
        )}
        {!end && pressing}
        {end && endTurn && (
          <button
            type="button"
            class={classes("step end", !shot && moves.length === 0 && "primary")}
            title={`${end.label} (E)`}
            onClick={once(endTurn)}
          >
            <strong>{end.label}</strong>
          </button>
        )}
      </div>
    </div>
  );
}

export function FormButton({ of, form, large }: { of: Authority; form: Form; large?: boolean }) {
  const table = useTable();
  return (
    <button
      type="button"
      class={classes(large ? "step" : "small", form.urgent && "urgent")}
      title={form.help}
      onClick={once(() => table.take(of, form))}
    >
      {large ? <strong>{form.label}</strong> : form.label}
    </button>
  );
}

function NoShot({ decision, why }: { decision: DecisionView; why: string | null }) {
  const excuse = <Unavailable name="Fire" why={why ?? "No enemy is under her guns."} />;
  const onAMap = useTable().view.ground.kind === "map";
  return onAMap && decision.offers.moves.length > 0 ? <BringToBear decision={decision}>{excuse}</BringToBear> : excuse;
}

function OtherDecisions({ decision }: { decision: DecisionView }) {
  const table = useTable();
  return (
    <>
      {table.view.decisions
        .filter(({ id }) => id !== decision.id)
        .map(({ id, prompt }) => (
          <button
            key={id}
            type="button"
            class="small"
            onClick={() => {
              table.chosenDecision.value = id;
            }}
          >
            {prompt}
          </button>
        ))}
    </>
  );
}

/** Names the next step, until a person has fired a broadside in this battle. */
function Hint({ decision: { offers, ship } }: { decision: DecisionView }) {
  const { session, view } = useTable();
  const fired = session.steps.value.some(
    (step) =>
      (step.by === "person" || step.by === "standing-orders") && step.lines.some((line) => line.cue?.kind === "volley"),
  );
  const isAMonster = view.ships.some(({ id, look }) => id === ship && look.figure);
  if (fired || session.earlier.value || isAMonster || !offers.forms.some((form) => form.word === "end")) return null;
  let hint = "Nothing more to do this round. End the turn.";
  if (offers.moves.length > 0)
    hint =
      view.ground.kind === "map"
        ? "She can fire only into the shaded arcs. Drag the round handle to steer, then press Move."
        : "The bars under the ruler show how far her weapons reach. Close, hold or open the range.";
  if (offers.shots.length > 0) hint = "An enemy is under your guns. Press Fire, before or after you move.";
  return <p class="hint">{hint}</p>;
}
