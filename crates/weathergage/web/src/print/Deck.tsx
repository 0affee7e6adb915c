// A deck from above, bow at the top, in units of one 5-ft square. It has no classes, so that it looks the
// same as an image, away from the page's styles.
import { FLAME, mastPositions } from "../chart/ShipArt";
import { capitalized, range } from "../format";
import type { Look, ShipView } from "../protocol";

const FEET = 5;
const INK = "#1d1a17";
const LINES_IN_A_SQUARE = 3;

/** Her deck, and the whole plan: her bow lies beyond the deck, and a square of water all round. */
export function squaresOf({ length, beam }: Look) {
  const [along, across] = [Math.ceil(length / FEET), Math.ceil(beam / FEET)];
  const bow = Math.ceil(across * 0.6);
  return { along, across, bow, columns: across + 2, rows: along + bow + 2 };
}

const grid = (left: number, top: number, columns: number, rows: number) =>
  range(columns + 1)
    .map((x) => `M${left + x} ${top}v${rows}`)
    .concat(range(rows + 1).map((y) => `M${left} ${top + y}h${columns}`))
    .join("");

/** `bare` leaves out the water and the color of the planks. */
export function Deck({ ship: { look, fires }, bare }: { ship: ShipView; bare?: boolean }) {
  const { along, across, bow, columns, rows } = squaresOf(look);
  const [left, right, top, bottom] = [0.88, across + 1.12, bow + 1, bow + along + 1.12];
  const [middle, amidships] = [columns / 2, top + along / 2];
  const hull =
    `M${middle} 0.7Q${right} ${1 + bow * 0.3} ${right} ${top}V${bottom}` +
    `Q${middle} ${bottom + 0.7} ${left} ${bottom}V${top}Q${left} ${1 + bow * 0.3} ${middle} 0.7z`;
  return (
    <g fill="none" stroke={INK}>
      {!bare && <rect width={columns} height={rows} fill="#e4f0f3" stroke="none" />}
      <path d={hull} fill={bare ? "none" : "#f6e7c6"} stroke-width="0.1" stroke-linejoin="round" />
      {!bare && <path d={grid(0, 0, columns, rows)} stroke-width="0.012" opacity="0.4" />}
      <path d={grid(1, top, across, along)} stroke-width="0.022" />
      {mastPositions(look).map((aft, index) => (
        <g key={aft} transform={`translate(${middle} ${amidships + aft / FEET})`} stroke-width="0.05">
          <circle r="0.3" fill={look.masts[index] ? "#7b5330" : "#fff"} />
          {!look.masts[index] && <path d="M-.4 -.4L.4 .4M.4 -.4L-.4 .4" />}
        </g>
      ))}
      {fires.map(({ x, y }, index) => (
        <g key={index} transform={`translate(${middle + x / FEET} ${amidships - y / FEET})`} stroke="none">
          <rect x="-0.5" y="-0.5" width="1" height="1" fill="#f0661e" opacity="0.25" />
          <path d={FLAME} fill="#d9480f" transform={`rotate(${bare ? -90 : 0}) translate(0 0.1) scale(0.09)`} />
        </g>
      ))}
    </g>
  );
}

/** Who is aboard, a line each. */
export function headCounts({ sheet }: ShipView) {
  const posts = sheet?.posts.map(({ label, hands }) => `${capitalized(label)}: ${hands}`) ?? [];
  const hands = sheet?.stats.filter(({ key }) => key === "hands").map(({ value }) => `Hands aboard: ${value}`) ?? [];
  return [...hands, ...posts, ...(sheet?.heroes.map(({ name, station }) => `${name}, ${station}`) ?? [])];
}

/** The size of her image, in squares. */
export function imageSquares(ship: ShipView) {
  const { columns, rows } = squaresOf(ship.look);
  return { columns, rows: rows + Math.ceil((headCounts(ship).length + 2) / LINES_IN_A_SQUARE) };
}

/** Her deck with her name and head counts astern of it, `pixels` to a square. */
export function DeckImage({ ship, pixels }: { ship: ShipView; pixels: number }) {
  const { columns, rows } = imageSquares(ship);
  const top = squaresOf(ship.look).rows;
  return (
    <svg width={columns * pixels} height={rows * pixels} viewBox={`0 0 ${columns} ${rows}`}>
      <title>{ship.name}</title>
      <rect width={columns} height={rows} fill="#fff" />
      <Deck ship={ship} />
      <g transform={`translate(0.15 ${top}) scale(0.01)`} font-family="Georgia, serif" fill={INK}>
        {[ship.name, ...headCounts(ship)].map((line, index) => (
          <text
            key={index}
            y={((index + 1.2) * 100) / LINES_IN_A_SQUARE}
            font-size={Math.min(24, (columns * 150) / line.length)}
            font-weight={index === 0 ? "bold" : "normal"}
          >
            {line}
          </text>
        ))}
      </g>
    </svg>
  );
}
