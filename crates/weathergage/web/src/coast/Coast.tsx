import { api } from "../api";
import { mix, polyline } from "../chart/geometry";
import { classes } from "../format";
import type { GoalView, MapImage, Point, Shore } from "../protocol";
import { FlagCloth, sideClass } from "../ui/Flag";
import "./coast.css";

export type DrawnShore = Omit<Shore, "bounds">;

interface Props {
  shores: DrawnShore[];
  map?: MapImage | null;
  /** Pixels to the foot. */
  scale: number;
}

export const closed = (outline: Point[]) => `${polyline(outline)}z`;

/** In pixels from the shore, with the strength of each. */
const WATER_LINES = [
  [19, 0.16],
  [11, 0.28],
  [5, 0.45],
] as const;

const HILL = "M0 0q5 -11 9 -11t10 11M9 -11q1 5 -1 8M12 -9l-1 6M15 -5l-.5 4";
const TREE = "M0 0v-4m0 0c-5 0 -4 -7 0 -7s5 7 0 7";

/** The map image, the shoals and the land. Over an image, shores are only outlined. */
export function Coast({ shores, map, scale }: Props) {
  const land = shores.filter(({ depth }) => depth === null).map(({ outline }) => closed(outline));
  // Symbols keep about their size, as the ripples do.
  const symbols = `scale(${2 ** -Math.round(Math.log2(scale))})`;
  const pattern = (kind: string) => `${kind}${Math.round(Math.log2(scale))}`;
  return (
    <g class={classes("coast", map && "over-a-map")}>
      {map && <Underlay map={map} />}
      <pattern id={pattern("hills")} patternUnits="userSpaceOnUse" width="110" height="84" patternTransform={symbols}>
        <path class="symbol" d={HILL} transform="translate(8 22)" />
        <path class="symbol" d={HILL} transform="translate(22 28) scale(0.75)" />
        <path class="symbol" d={HILL} transform="translate(66 66)" />
        {["72 24", "81 29", "26 68"].map((at) => (
          <path key={at} class="symbol" d={TREE} transform={`translate(${at})`} />
        ))}
      </pattern>
      <pattern id={pattern("sand")} patternUnits="userSpaceOnUse" width="17" height="15" patternTransform={symbols}>
        <path class="stipple" d="M2 3h.01M10 1.5h.01M6 8h.01M14 7h.01M2.5 13h.01M11 12h.01" />
      </pattern>
      {shores.map(
        ({ depth, hidden, outline }, index) =>
          depth !== null && (
            <g key={index} class={classes("shoal", hidden && "uncharted")}>
              <path class="shallows" d={closed(outline)} />
              <path d={closed(outline)} fill={`url(#${pattern("sand")})`} />
            </g>
          ),
      )}
      {!map &&
        WATER_LINES.map(([pixels, strength]) => (
          <g key={pixels}>
            <path class="water-line" d={land.join("")} stroke-width={pixels * 2 + 1.6} stroke-opacity={strength} />
            <path class="water-between" d={land.join("")} stroke-width={pixels * 2} />
          </g>
        ))}
      {land.map((path, index) => (
        <g key={index}>
          <path class="land" d={path} />
          {!map && <path d={path} fill={`url(#${pattern("hills")})`} />}
        </g>
      ))}
      {shores.map((shore, index) => (
        <Lettering key={index} shore={shore} scale={scale} />
      ))}
    </g>
  );
}

/** The box is taller than any image, so its width alone sets the scale. */
function Underlay({ map: { image, center, width } }: { map: MapImage }) {
  const height = width * 50;
  return (
    <image
      href={api.mapAddress(image)}
      x={center.x - width / 2}
      y={-center.y - height / 2}
      width={width}
      height={height}
    />
  );
}

/** The middle of the widest stretch of it along one of a few lines from west to east, and that width. */
function roomiest(outline: Point[]) {
  const ys = outline.map(({ y }) => y);
  const stretches = [0.5, 0.35, 0.65, 0.2, 0.8].flatMap((share) => {
    const y = mix(Math.min(...ys), Math.max(...ys), share);
    const crossings = outline
      .flatMap((a, index) => {
        const b = outline.at(index - 1) as Point;
        return a.y > y !== b.y > y ? [mix(a.x, b.x, (y - a.y) / (b.y - a.y))] : [];
      })
      .sort((a, b) => a - b);
    return crossings.flatMap((east, index) => {
      const west = crossings[index - 1] as number;
      return index % 2 ? [{ x: (west + east) / 2, y, width: (east - west) * (1 - Math.abs(share - 0.5)) }] : [];
    });
  });
  return stretches.toSorted((a, b) => b.width - a.width)[0];
}

function Lettering({ shore: { name, depth, hidden, outline }, scale }: { shore: DrawnShore; scale: number }) {
  const room = roomiest(outline);
  if (!room || room.width * scale < 50) return null;
  const sounding = depth === null ? "" : `${depth} ft${hidden ? ", uncharted" : ""}`;
  return (
    <g
      class={classes("lettering", depth === null && "ashore")}
      transform={`translate(${room.x} ${-room.y}) scale(${1 / scale})`}
    >
      <text>{name}</text>
      <text class="sounding" y={name ? 16 : 0}>
        {sounding}
      </text>
    </g>
  );
}

/** The places that goals name. */
export function Marks({ goals, scale }: { goals: Pick<GoalView, "side" | "place">[]; scale: number }) {
  return (
    <>
      {goals.map(
        ({ side, place }, index) =>
          place && (
            <g
              key={index}
              class={classes("goal-mark", sideClass(side))}
              transform={`translate(${place.center.x} ${-place.center.y})`}
            >
              <circle class="goal-water" r={place.radius} />
              <g transform={`scale(${1 / scale})`}>
                <path class="goal-buoy" d="M0 0V-26M-7 0H7L4 6H-4z" />
                <g transform="translate(0.5 -26)">
                  <FlagCloth side={side} />
                </g>
                <text y="23">the mark</text>
              </g>
            </g>
          ),
      )}
    </>
  );
}

/** Roughly where something is that land or the water hides. */
export function Glimpses({ glimpses, scale }: { glimpses: Point[]; scale: number }) {
  return (
    <>
      {glimpses.map(({ x, y }, index) => (
        <g key={index} class="glimpse" transform={`translate(${x} ${-y}) scale(${1 / scale})`}>
          <circle r="17" />
          <text y="8">?</text>
        </g>
      ))}
    </>
  );
}
