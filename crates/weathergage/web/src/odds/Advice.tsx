import type { Advice as Advised, Counsel } from "../protocol";
import { once, useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Chance } from "./Chance";
import "./odds.css";

interface Props {
  ask: (signal: AbortSignal) => Promise<Advised | null>;
  /** It asks again whenever this changes. */
  moment: unknown;
  onGive: (counsel: Counsel) => void;
  /** An order is pointed at, as to show it on the chart. */
  onPoint?: (counsel: Counsel) => void;
}

/** The best few orders, each a button that gives it. */
export function Advice({ ask, moment, onGive, onPoint }: Props) {
  const { value, failure, stale } = useLoaded(ask, moment);
  const options = stale ? [] : (value?.options ?? []);
  return (
    <section class="advice" aria-label="Advice" aria-busy={stale}>
      <p class="soft" aria-live="polite">
        {stale && "Playing each order forward…"}
        {options.some(({ odds }) => odds) && "Your chance to win after each order, from what your side can see:"}
        {options.some(({ odds }) => !odds) && "There is nothing to weigh. A captain would do this:"}
      </p>
      {!stale && failure && <Problem failure={failure} />}
      <ul class="options">
        {options.map((counsel) => (
          <li key={JSON.stringify(counsel.order)}>
            <button
              type="button"
              title={counsel.order ? "Give this order" : undefined}
              disabled={!counsel.order}
              onClick={once(() => onGive(counsel))}
              onPointerEnter={() => onPoint?.(counsel)}
              onFocus={() => onPoint?.(counsel)}
            >
              {counsel.odds && <Chance odds={counsel.odds} />}
              <span>
                {counsel.label} {counsel.note && <small class="soft">{counsel.note}</small>}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
