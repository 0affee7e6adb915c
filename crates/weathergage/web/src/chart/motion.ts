import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pose, ShipId } from "../protocol";
import { mix, swing } from "./geometry";

export const GLIDE_MS = 450;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const motionAllowed = () => !stillness.matches;

/** Calls `frame` with an eased share from 0 to 1, or just with 1 under reduced motion. Returns a way to stop. */
export function tween(frame: (share: number) => void): () => void {
  const start = performance.now();
  let request = 0;
  const tick = () => {
    const elapsed = motionAllowed() ? Math.min(1, (performance.now() - start) / GLIDE_MS) : 1;
    frame((1 - Math.cos(elapsed * Math.PI)) / 2);
    if (elapsed < 1) request = requestAnimationFrame(tick);
  };
  tick();
  return () => cancelAnimationFrame(request);
}

/** The same ships, each somewhere on her way from where she was last drawn to where she is. */
export function useGliding<T extends { id: ShipId; pose: Pose }>(ships: T[]): T[] {
  const [poses, setPoses] = useState(new Map<ShipId, Pose>());
  const drawn = useRef(poses);
  drawn.current = poses;
  useLayoutEffect(() => {
    const starts = drawn.current;
    return tween((share) => {
      const between = ({ id, pose }: T): [ShipId, Pose] => {
        const from = starts.get(id) ?? pose;
        const heading = pose.heading - swing(from.heading, pose.heading) * (1 - share);
        return [id, { x: mix(from.x, pose.x, share), y: mix(from.y, pose.y, share), heading: (heading + 360) % 360 }];
      };
      setPoses(new Map(ships.map(between)));
    });
  }, [JSON.stringify(ships.map((ship) => ship.pose))]);
  return ships.map((ship) => ({ ...ship, pose: poses.get(ship.id) ?? ship.pose }));
}
