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

/** A pointer-down handler for something on the chart that can be dragged. Give its element the class `grip`. */
export function useDrag({ move, end }: Drag) {
  const camera = useCamera();
  return (down: PointerEvent) => {
    if (down.button !== 0) return;
    const start = camera.toSea(down);
    const listening = new AbortController();
    let moved = false;
    const follow = (event: PointerEvent) => {
      moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
      if (moved) move(camera.toSea(event), start);
    };
    const release = () => {
      listening.abort();
      if (moved) end?.();
    };
    const options = { signal: listening.signal };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  };
}
