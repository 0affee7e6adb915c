import { useEffect, useState } from "preact/hooks";
import { useCamera } from "../../chart/camera";
import { followDrag } from "../../chart/drag";
import { distance, polyline } from "../../chart/geometry";
import type { Point } from "../../protocol";
import { useShortcuts } from "../../ui/hooks";
import { draft, edit } from "../draft";
import { addShore } from "./edits";
import { measured, type Tool, tool } from "./setting";

/** The pixels between the corners of a line drawn by hand, and from the first at which the line closes. */
const STRIDE = 16;
const EVERYWHERE = 2_000_000;

export const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Takes every press on the chart while a tool is in hand. */
export function Pen({ held }: { held: Tool }) {
  const camera = useCamera();
  const scale = camera.scale.value;
  const [corners, setCorners] = useState<Point[]>([]);
  useEffect(() => camera.takeOver(), []);
  useShortcuts({
    Escape: () => {
      tool.value = undefined;
    },
  });

  const draw = (down: PointerEvent) => {
    let line = corners;
    let isDone = false;
    const finish = () => {
      if (!isDone && line.length >= 3) addShore(line);
      isDone = true;
    };
    const extend = (event: PointerEvent) => {
      const [at, first, last] = [whole(camera.toSea(event)), line[0], line.at(-1)];
      if (first && line.length >= 3 && distance(at, first) * scale < STRIDE) return finish();
      if (isDone || (last && distance(at, last) * scale < STRIDE)) return;
      line = [...line, at];
      setCorners(line);
    };
    extend(down);
    // A click adds a corner. So does a slip of the hand, once corners are being clicked.
    if (corners.length === 0) followDrag(down, extend, finish);
  };

  const dragTheMap = (down: PointerEvent) => {
    const [start, { map }] = [camera.toSea(down), draft.value];
    const follow = (event: PointerEvent) => {
      const at = camera.toSea(event);
      if (held === "measure") measured.value = [start, at];
      else if (map)
        edit({
          map: { ...map, center: whole({ x: map.center.x + at.x - start.x, y: map.center.y + at.y - start.y }) },
        });
    };
    followDrag(down, follow, () => {
      tool.value = undefined;
    });
  };

  const [first] = corners;
  return (
    <>
      <path class="pen-line" d={polyline(corners)} />
      {first && <circle class="corner" cx={first.x} cy={-first.y} r={7 / scale} />}
      <rect
        class="grip pen"
        x={-EVERYWHERE / 2}
        y={-EVERYWHERE / 2}
        width={EVERYWHERE}
        height={EVERYWHERE}
        onPointerDown={held === "land" || held === "shoal" ? draw : dragTheMap}
      />
    </>
  );
}
