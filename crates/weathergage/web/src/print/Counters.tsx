import { ShipArt } from "../chart/ShipArt";
import { range } from "../format";
import type { ShipView } from "../protocol";
import { FlagCloth } from "../ui/Flag";
import { PAGE } from "./papers";

/** The feet to an inch at which the longest of these ships still fits across a page. */
export const scalesFor = (ships: ShipView[]) =>
  [5, 10, 20, 30, 50, 100, 200].filter((feet) => ships.every(({ look }) => look.length / feet <= PAGE.width));

/** Each ship as the rectangle that the rules take her for. They run on over as many pages as they need. */
export function Counters({ ships, feet }: { ships: ShipView[]; feet: number }) {
  return (
    <div class="paper">
      <article class="leaf print-counters">
        <header>
          <h2>Counters</h2>
          <span>1 inch is {feet} ft</span>
        </header>
        <p>Print at 100%, so that each step of this rule is an inch. Cut along the dashes: they are her hull’s size.</p>
        <p class="print-rule">
          {range(5).map((inch) => (
            <span key={inch}>{(inch + 1) * feet} ft</span>
          ))}
        </p>
        <div>
          {ships.map(({ id, side, name, look }) => (
            <figure key={id}>
              <svg
                width={`${look.length / feet}in`}
                height={`${look.beam / feet}in`}
                viewBox={`${-look.length / 2} ${-look.beam / 2} ${look.length} ${look.beam}`}
                role="img"
                aria-label={`${name}’s counter`}
              >
                <g transform="rotate(90)">
                  <ShipArt
                    ship={{
                      id,
                      side,
                      // Her ensign would hang over the cut, so her flag is drawn on deck instead.
                      status: look.figure ? undefined : "abandoned",
                      look: { ...look, masts: look.masts.map(() => true), guns: [], sails_set: false },
                    }}
                  />
                </g>
                <g transform={`translate(${-look.length * 0.45} ${-look.beam / 6}) scale(${look.beam / 36})`}>
                  <FlagCloth side={side} />
                </g>
                <text font-size={Math.min(look.beam * 0.4, (look.length * 1.3) / name.length)}>{name}</text>
              </svg>
              <figcaption>
                {name}, {look.length} by {look.beam} ft
              </figcaption>
            </figure>
          ))}
        </div>
      </article>
    </div>
  );
}
