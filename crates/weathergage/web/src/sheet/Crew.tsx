import { capitalized, classes, range } from "../format";
import type { BatteryView, Post, Reload } from "../protocol";

/** More hands than this at one post are not drawn one by one. */
const MOST_FIGURES = 30;

export function Batteries({ batteries }: { batteries: BatteryView[] }) {
  if (batteries.length === 0) return null;
  return (
    <>
      <h3 class="rubric">Weapons</h3>
      <ul class="batteries">
        {batteries.map(({ label, arc, figures, weapons }, index) => (
          <li key={index}>
            <span>
              <b>{arc ? capitalized(arc) : "All round"}</b> {label}
              <small class="soft">{figures}</small>
              <small>{stepsOf(weapons)}</small>
            </span>
            <span class="reloads">
              {weapons.map((reload, place) => (
                <ReloadDial key={place} reload={reload} />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Where her weapons are in their drill: "2 ready, 1 tamping". */
function stepsOf(weapons: Reload[]) {
  const steps = Map.groupBy(weapons, ({ label }) => label);
  return [...steps].map(([step, { length }]) => (weapons.length > 1 ? `${length} ${step}` : step)).join(", ");
}

/** A ring that fills as the weapon is served, with a ball in it once it is ready. */
function ReloadDial({ reload: { done, of, label } }: { reload: Reload }) {
  const ready = done >= of;
  return (
    <svg class={classes("reload", ready && "ready")} viewBox="-10 -10 20 20" role="img">
      <title>{ready ? label : `${label}, ${done} of ${of}`}</title>
      <circle class="reload-track" r="7.5" />
      <circle class="reload-done" r="7.5" pathLength={of} stroke-dasharray={`${done} ${of}`} transform="rotate(-90)" />
      {ready && <circle class="reload-ball" r="4" />}
    </svg>
  );
}

export function Posts({ posts }: { posts: Post[] }) {
  if (posts.length === 0) return null;
  return (
    <>
      <h3 class="rubric">Hands</h3>
      <ul class="posts">
        {posts.map(({ label, hands }) => (
          <li key={label}>
            <span>{capitalized(label)}</span>
            <span class="figures">
              {range(Math.min(hands, MOST_FIGURES)).map((index) => (
                <i key={index} />
              ))}
            </span>
            <b>{hands}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
