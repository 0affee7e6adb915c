import { percent } from "../format";
import type { Estimate } from "../protocol";

/** Never rounds what may happen to 0%, nor what may fail to 100%. */
export function chance(share: number) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : percent(share);
}

/** A measured chance, with its margin of error. */
export function Chance({ odds }: { odds: Estimate }) {
  return (
    <span class="chance">
      <strong>{chance(odds.chance)}</strong> <small class="soft">± {Math.max(1, Math.round(odds.margin * 100))}</small>
    </span>
  );
}
