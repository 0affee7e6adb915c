import type { Point, Pose } from "../protocol";
import { useCamera } from "./camera";
import { useDrag } from "./drag";
import { MARKER_LENGTH } from "./Fleet";
import { bearing, onSea, placed, polyline } from "./geometry";
import { type Drawn, hullPath } from "./ShipArt";

const FEET = 5;
const DEGREES = 15;

export const snapped = (point: Point): Point => ({
  x: Math.round(point.x / FEET) * FEET,
  y: Math.round(point.y / FEET) * FEET,
});

/** Where the knob that turns a ship is: a little ahead of her bow. */
export const knobOf = ({ pose, look }: Drawn, scale: number) => onSea(pose, { x: 0, y: look.length / 2 + 34 / scale });

/** A round handle of the same size at any zoom, with arrows to either side. */
export function Knob({ at, onPointerDown }: { at: Pose; onPointerDown: (event: PointerEvent) => void }) {
  return (
    <g
      class="grip knob"
      transform={`${placed(at)} scale(${1 / useCamera().scale.value})`}
      onPointerDown={onPointerDown}
    >
      <circle class="knob-reach" r="22" />
      <circle r="12" />
      <path d="M-3 -4l-4 4l4 4M3 -4l4 4l-4 4" />
    </g>
  );
}

interface Props {
  ship: Drawn;
  /** Whether she has a knob to turn her by. */
  turnable: boolean;
  onGrab?: () => void;
  onMove: (pose: Pose) => void;
  onDrop?: (pose: Pose) => void;
}

/** Lets a ship be dragged anywhere and turned to any heading, whatever the rules say. */
export function Handles({ ship, turnable, onGrab, onMove, onDrop }: Props) {
  const scale = useCamera().scale.value;
  const { pose, look } = ship;
  let latest = pose;
  const change = (next: Partial<Pose>) => {
    latest = { ...pose, ...next };
    onMove(latest);
  };
  const end = () => onDrop?.(latest);
  const slide = useDrag({
    move: (at, start) => change(snapped({ x: pose.x + at.x - start.x, y: pose.y + at.y - start.y })),
    end,
  });
  const turn = useDrag({
    move: (at) => change({ heading: (Math.round(bearing(pose, at) / DEGREES) * DEGREES) % 360 }),
    end,
  });
  const knob = knobOf(ship, scale);
  const smallest = MARKER_LENGTH / scale;
  return (
    <>
      <path
        class="grip hold"
        transform={placed(pose)}
        d={hullPath({ ...look, length: Math.max(look.length, smallest), beam: Math.max(look.beam * 1.5, smallest) })}
        onPointerDown={(event) => {
          onGrab?.();
          slide(event);
        }}
      />
      {turnable && (
        <>
          <path class="course" d={polyline([onSea(pose, { x: 0, y: look.length / 2 }), knob])} />
          <Knob at={{ ...knob, heading: pose.heading }} onPointerDown={turn} />
        </>
      )}
    </>
  );
}
