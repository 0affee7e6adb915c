import type { ComponentChildren } from "preact";
import { beside, type Curve, hatching, limb, type Spot, shares, tapering } from "./shapes";
import "./monsters.css";

/** Draws its children, and their mirror image across the upright axis. */
export function Paired({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

export function Eye({ at: [x, y], size }: { at: Spot; size: number }) {
  return (
    <>
      <circle class="eye" cx={x} cy={y} r={size} />
      <ellipse class="pupil" cx={x} cy={y} rx={size * 0.32} ry={size * 0.8} />
    </>
  );
}

/** A shaded length of body. */
export function Flesh({ curve, girth, strokes }: { curve: Curve; girth: (share: number) => number; strokes: number }) {
  return (
    <>
      <path class="hide" d={limb(curve, girth)} />
      <path class="engraving" d={hatching(curve, girth, strokes)} />
    </>
  );
}

/** A kraken's arm, with its suckers along one side. */
export function Arm({ curve, girth, side = 1 }: { curve: Curve; girth: number; side?: number }) {
  const width = tapering(girth);
  return (
    <>
      <path class="hide" d={limb(curve, width)} />
      {shares(11, 0.16, 0.86).map((share) => {
        const [x, y] = beside(curve, share, side * width(share) * 0.45);
        return <circle key={share} class="belly" cx={x} cy={y} r={width(share) * 0.34} />;
      })}
    </>
  );
}
