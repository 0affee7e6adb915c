import { useMemo } from "preact/hooks";
import { onTheWater } from "../chart/Fleet";
import type { Drawn } from "../chart/ShipArt";
import { classes, range } from "../format";
import type { ShipId } from "../protocol";
import { type Berth, drawnLength } from "./layout";
import { PROFILE_LENGTH, Profile } from "./Profile";
import "./ruler.css";

const WAVE = 28;

/** A band of water with a scalloped top, from `from` to `to`. */
export function Swell({ from, to, depth }: { from: number; to: number; depth: number }) {
  const crests = `q${WAVE / 2} 6 ${WAVE} 0`.repeat(Math.ceil((to - from) / WAVE));
  return <path class="swell" d={`M${from} ${depth}V-1${crests}V${depth}`} />;
}

/** Pixels above the water. It grows slowly, so that a ship far aloft stays in view. */
export const liftOf = (ship: Drawn, scale: number) => Math.min(30, Math.sqrt(ship.altitude ?? 0) * 2) * scale;

interface Props {
  berths: Berth[];
  /** Pixels to the foot. */
  scale: number;
  selected?: ShipId;
  onGrab?: (ship: Drawn, down: PointerEvent) => void;
}

/** Ships from the side with their grapples, in pixels from the waterline. */
export function Squadron({ berths, scale, selected, onGrab }: Props) {
  const ropes = berths.flatMap(({ ship, x }) =>
    berths
      .filter((other) => other.x > x && ship.grappled?.includes(other.ship.id))
      .flatMap((other) => {
        const [from, to] = [x + drawnLength(ship) * scale * 0.3, other.x - drawnLength(other.ship) * scale * 0.3];
        const rope = (height: number) =>
          `M${from} ${-height}Q${(from + to) / 2} ${8 * scale - height} ${to} ${-height}`;
        return range(3).map((index) => rope((8 + index * 3) * scale));
      }),
  );
  return (
    <>
      {berths.map((berth) => (
        <g
          key={berth.ship.id}
          class={classes(onGrab && "selectable", berth.ship.id === selected && "chosen")}
          data-ship={berth.ship.id}
          onPointerDown={(down) => onGrab?.(berth.ship, down)}
        >
          <Afloat berth={berth} scale={scale} />
        </g>
      ))}
      <path class="grapples" d={ropes.join("")} />
    </>
  );
}

export function Afloat({ berth: { ship, x, facing }, scale }: { berth: Berth; scale: number }) {
  const { id, look, side, status, hull, fires, tilt } = ship;
  const art = useMemo(() => <Profile ship={ship} />, [id, look, side, status, hull, fires, tilt]);
  const size = (drawnLength(ship) * scale) / PROFILE_LENGTH;
  return (
    <g
      class={classes(!onTheWater(ship) && "gone")}
      transform={`translate(${x} ${-liftOf(ship, scale)}) scale(${size * facing} ${size})`}
    >
      {art}
    </g>
  );
}
