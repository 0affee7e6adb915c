import { Coast, Marks } from "../coast/Coast";
import type { Look, Setting, Sketch } from "../protocol";
import { RulerSketch } from "../ruler/RulerSketch";
import { CROWD, Fleet } from "./Fleet";
import { berth, bounds } from "./geometry";
import { type Drawn, ShipArt } from "./ShipArt";
import { RHUMB_LINES } from "./Water";

const [WIDTH, HEIGHT] = [360, 210];

/** A small, still picture of a battle: a chart, or a side view if it has no map. */
export function Thumbnail({ view: { ground, ships, setting } }: { view: Sketch }) {
  return (
    <svg
      class="thumbnail"
      viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {ground.kind === "map" ? (
        <ChartSketch ships={ships} setting={setting} />
      ) : (
        <RulerSketch ground={ground} ships={ships} width={WIDTH} height={HEIGHT} />
      )}
    </svg>
  );
}

function ChartSketch({ ships, setting: { shores, goals } }: { ships: Drawn[]; setting: Setting }) {
  const { left, right, top, bottom } = bounds([
    ...ships.flatMap((ship) => berth(ship.pose, ship.look)),
    ...goals.flatMap(({ place }) => place?.center ?? []),
  ]);
  const scale = 0.78 * Math.min(WIDTH / (right - left), HEIGHT / (bottom - top));
  // Ships far apart are drawn larger than life, so that a card still shows what kind they are.
  const enlarged = ships.length > CROWD ? 1 : Math.max(1, (shores.length > 0 ? 0.4 : 0.55) / scale);
  const gathered = ships.map((ship) => ({
    ...ship,
    pose: { ...ship.pose, x: ship.pose.x / enlarged, y: ship.pose.y / enlarged },
  }));
  return (
    <g transform={`scale(${scale}) translate(${-(left + right) / 2} ${-(top + bottom) / 2})`}>
      <path class="rhumb" d={RHUMB_LINES} />
      <Coast shores={shores} scale={scale} />
      <Marks goals={goals} scale={scale} />
      <g transform={`scale(${enlarged})`}>
        <Fleet ships={gathered} scale={scale * enlarged} />
      </g>
    </g>
  );
}

/** A class of ship, bow to the right, or one ship in her `state`. Small boats are drawn a little larger than their share. */
export function Portrait({ look, state }: { look: Look; state?: Drawn }) {
  const enlarged = Math.max(1, 24 / look.length);
  // Oars and yards reach well beyond her beam.
  const reach = look.oars ? Math.max(4, look.beam * 0.6) : look.masts.length > 0 ? look.beam * 0.5 : 3;
  const across = look.figure ? look.beam * 1.2 : (look.beam + 2 * reach) * enlarged;
  const width = Math.max(70 + look.length * 0.7, look.length * 1.15, across * 2.5);
  return (
    <svg class="portrait" viewBox={`${-width / 2} ${-width / 5} ${width} ${width / 2.5}`} aria-hidden="true">
      <g transform={`rotate(90) scale(${enlarged})`}>
        <ShipArt ship={state ?? { id: 0, side: 0, look }} />
      </g>
    </svg>
  );
}
