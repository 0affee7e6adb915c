import type { SideId } from "../protocol";

const COLORS = 6;

/** A cross, a saltire, a diamond, bars and quarters, on a field 18 by 12. With six colors, thirty sides differ. */
const DEVICES = [
  "M0 4.7h5V0h2.6v4.7H18v2.6H7.6V12H5V7.3H0z",
  "M0 0h2.2L18 10.5V12h-2.2L0 1.5zM18 0v1.5L2.2 12H0v-1.5L15.8 0z",
  "M9 1.5 15 6l-6 4.5L3 6z",
  "M0 2.4h18v2.4H0zM0 7.2h18v2.4H0z",
  "M0 0h9v12h9V6H0z",
];

/** The class that sets `--side` to a side's color. */
export const sideClass = (side: SideId) => `side-${side % COLORS}`;

/** A side's flag as SVG shapes, 18 by 12 from the origin. */
export function FlagCloth({ side, white }: { side: SideId; white?: boolean }) {
  return (
    <g class={sideClass(side)}>
      <rect class={white ? "flag-device" : "flag-field"} width="18" height="12" />
      {!white && <path class="flag-device" d={DEVICES[side % DEVICES.length]} />}
      <rect class="flag-hem" width="18" height="12" />
    </g>
  );
}

export function Flag({ side }: { side: SideId }) {
  return (
    <svg class="flag" viewBox="0 0 18 12" aria-hidden="true">
      <FlagCloth side={side} />
    </svg>
  );
}
