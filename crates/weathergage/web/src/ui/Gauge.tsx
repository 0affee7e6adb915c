import { classes, percent } from "../format";

/** A bar that is `share` full. Without a label it only repeats a figure printed beside it. */
export function Gauge({ share, label }: { share: number; label?: string }) {
  const full = Math.min(1, Math.max(0, share));
  return (
    <span
      class={classes("gauge", full <= 0.25 && "low")}
      role="img"
      aria-hidden={!label}
      aria-label={label && `${label} ${percent(full)}`}
    >
      <span style={{ width: percent(full) }} />
    </span>
  );
}
