import { ChevronsLeft, ChevronsRight, Pause } from "lucide-preact";
import { useState } from "preact/hooks";
import { classes, percent } from "../../format";
import type { Values } from "../../forms/values";
import type { DecisionView, MoveOffer } from "../../protocol";
import { once, useShortcuts } from "../../ui/hooks";
import { FormButton } from "../Turn";
import { useTable } from "../table";
import { Unavailable } from "../Unavailable";
import { usePreview } from "../usePreview";

/** The big buttons of a battle without a map: close, hold and open. One that is refused says why. */
export function Courses({ decision }: { decision: DecisionView }) {
  const { moves, forms } = decision.offers;
  const nameOf = (move: MoveOffer) => move.group ?? move.label;
  const groups = [...new Set(moves.map(nameOf))].map(
    (name) => [name, moves.filter((move) => nameOf(move) === name)] as const,
  );
  const moveForms = forms.filter((form) => ["move", "declare"].includes((form.order as Values).do as string));
  if (moves.length === 0) {
    const why = moveForms.find((form) => form.refusal)?.refusal;
    return why ? (
      <div class="courses">
        <Unavailable name="Move" why={why} />
      </div>
    ) : null;
  }
  // Each keeps its form's place in the row, whether or not it can be taken.
  const place = (name: string) => moveForms.findIndex((form) => name.startsWith(form.label));
  const steps = [
    ...groups.map(([name, speeds]) => ({ name, speeds })),
    ...moveForms
      .filter((form) => groups.every(([name]) => name !== form.label))
      .map((form) => ({ name: form.label, form })),
  ].sort((a, b) => place(a.name) - place(b.name));
  return (
    <div class="courses">
      {steps.map((step, index) =>
        "speeds" in step ? (
          <Course key={`${decision.id} ${step.name}`} decision={decision} digit={index + 1} {...step} />
        ) : step.form.refusal ? (
          <Unavailable key={step.name} name={step.name} why={step.form.refusal} />
        ) : (
          !step.form.urgent && <FormButton key={step.name} of={decision.id} form={step.form} large />
        ),
      )}
    </div>
  );
}

function Course(props: { decision: DecisionView; name: string; speeds: MoveOffer[]; digit: number }) {
  const { decision, name, speeds, digit } = props;
  const table = useTable();
  const [speed, setSpeed] = useState(0);
  const move = (speeds[speed] ?? speeds[0]) as MoveOffer;
  const preview = usePreview(decision, move);
  const shot = preview.stale ? undefined : preview.value?.shots[0];
  const easting = move.pose.x - (table.ship(decision.ship)?.pose.x ?? 0);
  const Icon = easting > 0 ? ChevronsRight : easting < 0 ? ChevronsLeft : Pause;
  const sail = () => table.give(decision.id, move.order);
  const show = (shown?: MoveOffer) => () => {
    table.steered.value = shown;
  };
  useShortcuts({ [digit]: sail });
  return (
    <div class="course-choice">
      <button
        type="button"
        class={classes("step", move.warning ? "urgent" : "primary")}
        title={`${name} (${digit})`}
        onClick={once(sail)}
        onPointerEnter={show(move)}
        onFocus={show(move)}
        onPointerLeave={show()}
        onBlur={show()}
      >
        <strong>
          <Icon aria-hidden="true" /> {name}
        </strong>
        <small>{[move.label, move.warning].filter(Boolean).join(". ")}</small>
        <small class="course-shot">
          {shot && `Then ${percent(shot.chance)} on ${table.ship(shot.target)?.name}, ${shot.likely}`}
        </small>
      </button>
      {speeds.length > 1 && (
        <select
          aria-label={`${name}: her speed`}
          onChange={({ currentTarget }) => setSpeed(currentTarget.selectedIndex)}
        >
          {speeds.map(({ label }, index) => (
            <option key={index}>{label}</option>
          ))}
        </select>
      )}
    </div>
  );
}
