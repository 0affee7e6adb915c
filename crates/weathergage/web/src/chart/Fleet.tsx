import { useMemo } from "preact/hooks";
import { classes } from "../format";
import type { ShipId } from "../protocol";
import { FlagCloth, sideClass } from "../ui/Flag";
import { onSea, placed, polyline } from "./geometry";
import { type Drawn, FLAME, hullPath, ShipArt, Wreckage } from "./ShipArt";

/** A ship that would be shorter than this many pixels is drawn as a marker of this length. */
export const MARKER_LENGTH = 30;
const MARKER = hullPath({ length: MARKER_LENGTH, beam: 14, oars: false });

/** More ships than this leave no room to enlarge or to name them all. */
export const CROWD = 8;

/** Among many, a marker shows a ship's side better than her sails do, until she is this many pixels long. */
const SMALLEST_IN_A_CROWD = 48;

const wrecked = (ship: Drawn) => ship.status === "sunk" || ship.status === "obliterated";

export const departed = (ship: Drawn) => ship.status === "escaped" || ship.status === "arrived";

export const onTheWater = (ship: Drawn) => !wrecked(ship) && !departed(ship);

interface Props {
  ships: Drawn[];
  /** Pixels to the foot. */
  scale: number;
  selected?: ShipId;
  onSelect?: (ship: ShipId) => void;
}

/** Ships with their wakes, shadows and grapples; those aloft go on top. */
export function Fleet({ ships, scale, selected, onSelect }: Props) {
  const smallest = ships.length > CROWD ? SMALLEST_IN_A_CROWD : MARKER_LENGTH;
  const height = (ship: Drawn) => (onTheWater(ship) && !ship.look.submerged ? (ship.altitude ?? 0) : -1);
  return (
    <>
      {ships.filter(onTheWater).map((ship) => (
        <Wake key={ship.id} ship={ship} />
      ))}
      {ships
        .toSorted((a, b) => height(a) - height(b))
        .map((ship) => (
          <Ship
            key={ship.id}
            ship={ship}
            scale={scale}
            far={ship.look.length * scale < smallest}
            selected={ship.id === selected}
            onSelect={onSelect}
          />
        ))}
      {ships.flatMap((ship) =>
        ships
          .filter((other) => other.id > ship.id && ship.grappled?.includes(other.id))
          .map((other) => <Grapples key={`${ship.id}-${other.id}`} from={ship} to={other} />),
      )}
    </>
  );
}

function Ship({
  ship,
  scale,
  far,
  selected,
  onSelect,
}: Omit<Props, "ships" | "selected"> & { ship: Drawn; far: boolean; selected: boolean }) {
  const { id, look, side, pose, status, hull, fires, tilt } = ship;
  const art = useMemo(() => <ShipArt ship={ship} />, [id, look, side, status, hull, fires, tilt]);
  const drop = 2 + Math.min(30, (ship.altitude ?? 0) / 5);
  if (look.figure && !departed(ship)) {
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: its label is the button that a keyboard reaches
      <g
        class={classes(onSelect && "selectable")}
        data-ship={id}
        transform={placed(pose)}
        onClick={() => onSelect?.(id)}
      >
        <g transform={`scale(${Math.max(1, (MARKER_LENGTH * 1.3) / (look.length * scale))})`}>
          {selected && <ellipse class="selection" rx={look.beam * 0.6} ry={look.length * 0.55} />}
          {art}
        </g>
      </g>
    );
  }
  if (!onTheWater(ship)) {
    return (
      <g transform={placed(pose)}>
        {wrecked(ship) ? <Wreckage id={id} look={look} /> : <path class="departed" d={hullPath(look)} />}
      </g>
    );
  }
  return (
    <>
      {!far && (
        <path class="shadow" d={hullPath(look)} transform={placed({ ...pose, x: pose.x + drop, y: pose.y - drop })} />
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: her label is the button that a keyboard reaches */}
      <g
        class={classes(onSelect && "selectable")}
        data-ship={id}
        transform={placed(pose)}
        onClick={() => onSelect?.(id)}
      >
        {selected && !far && <path class="selection" d={hullPath(look)} />}
        {far ? <Marker ship={ship} scale={scale} /> : art}
      </g>
    </>
  );
}

function Marker({ ship, scale }: { ship: Drawn; scale: number }) {
  return (
    <g
      class={classes("marker", sideClass(ship.side), ship.in_fight === false && "out")}
      transform={`scale(${Math.max(1 / scale, ship.look.length / MARKER_LENGTH)})`}
    >
      <path class="hull" d={MARKER} />
      <g transform="translate(4 -3) rotate(90) scale(0.67)">
        <FlagCloth side={ship.side} white={ship.status === "struck"} />
      </g>
      {!!ship.fires?.length && <path class="flame" d={FLAME} transform="translate(0 -6) scale(1.6)" />}
    </g>
  );
}

function Wake({ ship }: { ship: Drawn }) {
  const track = ship.wake ?? [];
  if (track.length === 0 || ship.look.figure === "fort") return null;
  const path = polyline([...track, ship.pose]);
  return (
    <g class={sideClass(ship.side)}>
      {!ship.altitude && <path class="wake" d={path} stroke-width={ship.look.beam * 0.7} />}
      <path class="track" d={path} />
    </g>
  );
}

function Grapples({ from, to }: { from: Drawn; to: Drawn }) {
  const span = Math.min(from.look.length, to.look.length);
  const opposed = Math.cos(((from.pose.heading - to.pose.heading) * Math.PI) / 180) < 0 ? -1 : 1;
  const lines = [-0.25, 0, 0.25].map((along) =>
    polyline([
      onSea(from.pose, { x: 0, y: along * span }),
      onSea(to.pose, { x: 0, y: (along + 0.06) * span * opposed }),
    ]),
  );
  return <path class="grapples" d={lines.join("")} />;
}
