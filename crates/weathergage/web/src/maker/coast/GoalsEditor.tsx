import { Plus, Trash2 } from "lucide-preact";
import { Fields } from "../../forms/Fields";
import type { Field, Ground } from "../../protocol";
import { IconButton } from "../../ui/IconButton";
import { draft, edit, sidesOf } from "../draft";
import { choiceField, feetField, field, POSE_FIELDS } from "../fields";
import { editGoal, goals } from "./edits";
import { type DraftGoal, type GoalKind, hasAMark, USUAL_ROUNDS } from "./setting";

const KINDS: Record<GoalKind, string> = {
  reach: "Reach a place",
  guard: "Guard a convoy",
  last: "Hold out",
  take: "Take a ship whole",
};

const counter = (key: string, label: string, initial: number | null): Field => ({
  ...field(key, label, { kind: "number", min: 1, max: 10_000, step: 1, unit: "" }, initial),
  required: initial !== null,
});

const enemiesOf = (side: string) => draft.value.ships.filter((ship) => ship.side !== side).map(({ name }) => name);

export function GoalsEditor({ ground }: { ground: Ground["kind"] }) {
  const [side] = sidesOf(draft.value.ships);
  if (side === undefined) return null;
  const figures = ground === "map" ? { x: 0, y: 400 } : { x: ground === "line" ? -600 : -5 };
  const add = () => edit({ goals: [...goals(), { side, kind: "reach", ships: [], figures, marked: true }] });
  return (
    <>
      <h3 class="rubric">Goals</h3>
      {goals().map((goal, index) => (
        <fieldset key={`${index} of ${goals().length}`} class="entry" aria-label={`Goal ${index + 1}`}>
          <Goal goal={goal} ground={ground} change={(part) => editGoal(index, part)} />
          <IconButton
            icon={Trash2}
            label="Remove this goal"
            onClick={() => edit({ goals: goals().toSpliced(index, 1) })}
          />
        </fieldset>
      ))}
      <button type="button" class="small" onClick={add}>
        <Plus aria-hidden="true" /> Add a goal
      </button>
    </>
  );
}

function Goal({
  goal,
  ground,
  change,
}: {
  goal: DraftGoal;
  ground: Ground["kind"];
  change: (part: Partial<DraftGoal>) => void;
}) {
  const { side, kind, ships, figures, marked } = goal;
  const named = (names: string[]) => names.map((name): [string, string] => [name, name]);
  const isAConvoy = kind === "reach" || kind === "guard";
  const place =
    ground === "map" ? [...POSE_FIELDS.map.slice(0, 2), feetField("within", "Within", 100)] : POSE_FIELDS[ground];
  const numbers = [
    ...(kind === "last" ? [counter("rounds", "Rounds", USUAL_ROUNDS)] : []),
    ...(isAConvoy
      ? [
          {
            ...counter("count", "How many", null),
            help: "Left out: all that are ticked or, with none ticked, any one.",
          },
        ]
      : []),
    ...(hasAMark(goal) ? place : []),
  ];
  return (
    <div>
      <Fields
        fields={[
          choiceField("side", "Side", named(sidesOf(draft.value.ships))),
          choiceField("kind", "Must", Object.entries(KINDS)),
        ]}
        values={{ side, kind }}
        onChange={(values) => {
          const [side, kind] = [String(values.side), values.kind as GoalKind];
          change({ side, kind, ships: kind === "take" ? enemiesOf(side).slice(0, 1) : [] });
        }}
      />
      {kind === "take" && (
        <Fields
          fields={[choiceField("ship", "Prize", named(enemiesOf(side)))]}
          values={{ ship: ships[0] }}
          onChange={({ ship }) => change({ ships: [String(ship)] })}
        />
      )}
      {isAConvoy && (
        <Fields
          fields={draft.value.ships
            .filter((ship) => ship.side === side)
            .map(({ name }) => field(name, name, { kind: "switch" }, false))}
          values={Object.fromEntries(ships.map((name) => [name, true]))}
          onChange={(ticked) => change({ ships: Object.keys(ticked).filter((name) => ticked[name]) })}
        />
      )}
      {kind === "guard" && (
        <Fields
          fields={[field("marked", "Bound for a place", { kind: "switch" }, true)]}
          values={{ marked }}
          onChange={({ marked }) => change({ marked: marked === true })}
        />
      )}
      <Fields fields={numbers} values={figures} onChange={(figures) => change({ figures })} />
    </div>
  );
}
