import { counted, range } from "../format";
import type { BattleView, ShipView } from "../protocol";
import { Deck, headCounts, squaresOf } from "./Deck";
import { Leaf } from "./Leaf";
import { momentOf } from "./RecordSheet";

/** The one-inch squares that fit on a page, under a title and over the head counts. */
const TILE = { columns: 7, rows: 8 };

/** Her deck on one page or, `fullSize`, an inch to a square on as many as it takes. */
export function DeckPages({ view, ship, fullSize }: { view: BattleView; ship: ShipView; fullSize: boolean }) {
  const { columns, rows } = squaresOf(ship.look);
  const tile = fullSize ? TILE : { columns, rows };
  const inches = Math.min(1, TILE.columns / tile.columns, TILE.rows / tile.rows);
  // The last row and column are water, and not worth a page.
  const [wide, long] = [Math.ceil((columns - 1) / tile.columns), Math.ceil((rows - 1) / tile.rows)];
  const fires = ship.fires.length > 0 ? [counted(ship.fires.length, "fire")] : [];
  return (
    <>
      {range(long * wide).map((page) => {
        const [left, top] = [(page % wide) * tile.columns, Math.floor(page / wide) * tile.rows];
        const [width, height] = [Math.min(tile.columns, columns - left), Math.min(tile.rows, rows - top)];
        const place = `, row ${top / tile.rows + 1} of ${long}, column ${left / tile.columns + 1} of ${wide}`;
        return (
          <Leaf
            key={`${page} ${fullSize}`}
            title={ship.name}
            kind={`Deck plan${long * wide > 1 ? place : ""}`}
            footer={`A square is 5 ft · ${momentOf(view)}`}
          >
            <svg
              class="print-plan"
              width={`${width * inches}in`}
              height={`${height * inches}in`}
              viewBox={`${left} ${top} ${width} ${height}`}
              role="img"
              aria-label={`${ship.name}’s deck`}
            >
              <Deck ship={ship} />
            </svg>
            <p>{[...headCounts(ship), ...fires].join(" · ")}</p>
          </Leaf>
        );
      })}
    </>
  );
}
