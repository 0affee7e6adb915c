import { useCamera } from "../../chart/camera";
import { useDrag } from "../../chart/drag";
import { polyline } from "../../chart/geometry";
import { snapped } from "../../chart/Handles";
import { Coast, closed, Marks } from "../../coast/Coast";
import { classes } from "../../format";
import type { Point, RulesGuide } from "../../protocol";
import { draft, sidesOf } from "../draft";
import { editGoal, editShore, goals, shores } from "./edits";
import { whole } from "./Pen";
import { chosenShore, drawnShore, hasAMark, markOf, measured } from "./setting";
import "./draft-coast.css";

/** The draft's coast and marks, with handles. `flawed` is the shore that the engine has refused. */
export function DraftCoast({ guide, flawed }: { guide: RulesGuide; flawed?: number | null }) {
  const scale = useCamera().scale.value;
  const sides = sidesOf(draft.value.ships);
  const marks = goals().map((goal) => ({
    side: Math.max(0, sides.indexOf(goal.side)),
    place: hasAMark(goal) ? markOf(goal) : null,
  }));
  return (
    <>
      <Coast shores={shores().map((shore) => drawnShore(shore, guide))} map={draft.value.map} scale={scale} />
      {shores()
        .map(({ outline }, index) => (
          <ShoreHandles key={index} index={index} outline={outline} isFlawed={index === flawed} />
        ))
        .toReversed()}
      <Marks goals={marks} scale={scale} />
      {goals().map(
        (goal, index) =>
          hasAMark(goal) && (
            <Grip
              key={index}
              kind="hold"
              at={markOf(goal).center}
              pixels={26}
              onMove={(at) => editGoal(index, { figures: { ...goal.figures, ...snapped(at) } })}
            />
          ),
      )}
      {measured.value && <path class="pen-line" d={polyline(measured.value)} />}
    </>
  );
}

/** A click chooses a shore. Only then can it be dragged, so that the chart can still be panned by its land. */
function ShoreHandles({ index, outline, isFlawed }: { index: number; outline: Point[]; isFlawed: boolean }) {
  const camera = useCamera();
  const isChosen = chosenShore.value === index;
  const slide = useDrag({
    move: (at, start) => {
      camera.takeOver();
      editShore(index, { outline: outline.map(({ x, y }) => whole({ x: x + at.x - start.x, y: y + at.y - start.y })) });
    },
  });
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the coast's panel lists each shore for a keyboard */}
      <path
        class={classes("shore-hold", isChosen && "grip chosen", isFlawed && "flawed")}
        d={closed(outline)}
        onPointerDown={isChosen ? slide : undefined}
        onClick={() => {
          chosenShore.value = index;
        }}
      />
      {isChosen &&
        outline.map((corner, place) => (
          <Grip
            key={place}
            kind="corner"
            at={corner}
            pixels={5}
            onMove={(at) => editShore(index, { outline: outline.with(place, whole(at)) })}
          />
        ))}
    </>
  );
}

function Grip({ kind, at, pixels, onMove }: { kind: string; at: Point; pixels: number; onMove: (at: Point) => void }) {
  const camera = useCamera();
  const drag = useDrag({
    move: (to) => {
      camera.takeOver();
      onMove(to);
    },
  });
  return <circle class={`grip ${kind}`} cx={at.x} cy={-at.y} r={pixels / camera.scale.value} onPointerDown={drag} />;
}
