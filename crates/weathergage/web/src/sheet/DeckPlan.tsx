import { useState } from "preact/hooks";
import { useTable } from "../battle/table";
import { clamp } from "../chart/geometry";
import { FLAME, mastPositions } from "../chart/ShipArt";
import { range } from "../format";
import { filled } from "../forms/values";
import type { Picture, ShipView } from "../protocol";

/** With the bow to the right, `along` runs leftward and `across` downward. */
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SQUARE = 5;

/** Her deck in squares, bow to the right, with her masts and fires. The GM lights a square or puts it out by pressing it. */
export function DeckPlan({
  ship,
  deck,
  editable,
}: {
  ship: ShipView;
  deck: Picture & { kind: "deck" };
  editable: boolean;
}) {
  const table = useTable();
  const [cursor, setCursor] = useState({ along: 0, across: 0 });
  const [length, beam] = [deck.along * SQUARE, deck.across * SQUARE];
  const bow = beam * 0.75;
  const frame = { left: -4, top: -3, width: length + bow + 7, height: beam + 6 };

  const walk = (event: KeyboardEvent) => {
    const step = KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    const along = clamp(cursor.along + step[0], 0, deck.along - 1);
    const across = clamp(cursor.across + step[1], 0, deck.across - 1);
    (event.currentTarget as SVGElement).querySelector<SVGElement>(`[data-square="${along},${across}"]`)?.focus();
  };

  return (
    <figure class="deck-plan">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
      <svg
        viewBox={`${frame.left} ${frame.top} ${frame.width} ${frame.height}`}
        role="group"
        aria-label="Deck plan"
        onKeyDown={walk}
      >
        <path
          class="plan-hull"
          d={`M0 -1H${length - 4}Q${length + bow * 0.55} -1 ${length + bow} ${beam / 2}Q${length + bow * 0.55} ${beam + 1} ${length - 4} ${beam + 1}H0Q-5 ${beam / 2} 0 -1z`}
        />
        {range(deck.along).flatMap((along) =>
          range(deck.across).map((across) => {
            const burning = deck.burning.some((square) => square.along === along && square.across === across);
            const toggle = () => editable && table.give("gm", filled(deck.edit, { along, across, burning: !burning }));
            return (
              // biome-ignore lint/a11y/useSemanticElements: SVG has no input
              <g
                key={`${along},${across}`}
                class="plan-square"
                data-square={`${along},${across}`}
                role="checkbox"
                aria-checked={burning}
                aria-disabled={!editable}
                aria-label={`Fire in row ${along + 1} from the bow, square ${across + 1} from port`}
                tabindex={along === cursor.along && across === cursor.across ? 0 : -1}
                transform={`translate(${length - (along + 1) * SQUARE} ${across * SQUARE})`}
                onFocus={() => setCursor({ along, across })}
                onClick={toggle}
                onKeyDown={(event) => {
                  if (event.key !== " " && event.key !== "Enter") return;
                  event.preventDefault();
                  toggle();
                }}
              >
                <rect width={SQUARE} height={SQUARE} />
                {burning && <path d={FLAME} transform="translate(2.5 3) scale(0.5)" />}
              </g>
            );
          }),
        )}
        {mastPositions(ship.look).map((aft, index) => (
          <g key={aft} class="plan-mast" transform={`translate(${length / 2 - aft} ${beam / 2})`}>
            {ship.look.masts[index] ? (
              <>
                <path d={`M0 ${-beam / 2 - 2.5}V${beam / 2 + 2.5}`} />
                <circle r="1.6" />
              </>
            ) : (
              <path class="fallen" d="M-2 -2L2 2M2 -2L-2 2" />
            )}
          </g>
        ))}
      </svg>
      <figcaption>
        <b>{ship.sheet?.headline.join(" · ")}</b>
        {editable && <small class="soft">Press a square to light it or put it out.</small>}
      </figcaption>
    </figure>
  );
}
