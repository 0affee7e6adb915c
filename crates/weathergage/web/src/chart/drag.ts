import type { Point } from "../protocol";
import { useCamera } from "./camera";

interface Drag {
  /** Where the pointer is on the sea, and where it went down. */
  move: (at: Point, start: Point) => void;
  /** Called only if the pointer did move. */
  end?: () => void;
}

/** Pixels that a click may wander before it counts as a drag. */
const SLOP = 3;

/** Follows the pointer from `down` until it is let go. Neither is called for a mere click. */
export function followDrag(
  down: PointerEvent,
  move: (event: PointerEvent) => void,
  end?: (event: PointerEvent) => void,
) {
  if (down.button !== 0) return;
  const listening = new AbortController();
  let latest: PointerEvent | undefined;
  const follow = (event: PointerEvent) => {
    if (!latest && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= SLOP) return;
    latest = event;
    move(event);
  };
  const release = () => {
    listening.abort();
    if (latest) end?.(latest);
  };
  const options = { signal: listening.signal };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
}

/** A pointer-down handler for something on the chart that can be dragged. Give its element the class `grip`. */
export function useDrag({ move, end }: Drag) {
  const camera = useCamera();
  return (down: PointerEvent) => {
    const start = camera.toSea(down);
    followDrag(
      down,
      (event) => move(camera.toSea(event), start),
      () => end?.(),
    );
  };
}
