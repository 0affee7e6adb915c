// A ship from above, in feet from her center, with her bow toward the top.
import { classes, range } from "../format";
import { MonsterArt } from "../monsters/MonsterArt";
import type { Arc, Look, Point, ShipView } from "../protocol";
import { FlagCloth, sideClass } from "../ui/Flag";
import { scatter } from "./geometry";
import "./ship.css";

/** What the chart needs of a ship. One that is still being set up has only the first few keys. */
export type Drawn = Pick<ShipView, "id" | "name" | "side" | "pose" | "look"> & Partial<ShipView>;

export const ARC_ANGLES: Record<Arc, number> = { fore: 0, starboard: 90, aft: 180, port: 270 };

export function hullPath({ length, beam, oars }: Pick<Look, "length" | "beam" | "oars">): string {
  const [l, b] = [length / 2, beam / 2];
  const transom = b * (oars ? 0.35 : 0.68);
  const side = (s: number) => ({
    bow: [`${s * b * 0.75} ${-l * 0.84}`, `${s * b} ${-l * 0.56}`],
    quarter: [`${s * b} ${l * 0.55}`, `${s * b * 0.92} ${l * 0.78}`],
  });
  const [starboard, port] = [side(1), side(-1)];
  return (
    `M0 ${-l}C${starboard.bow} ${b} ${-l * 0.2}V${l * 0.25}C${starboard.quarter} ${transom} ${l * 0.97}` +
    `Q0 ${l * 1.03} ${-transom} ${l * 0.97}C${port.quarter.toReversed()} ${-b} ${l * 0.25}V${-l * 0.2}C${port.bow.toReversed()} 0 ${-l}z`
  );
}

/** `count` positions spread evenly between two values. */
export const spread = (count: number, from: number, to: number) =>
  range(count).map((index) => from + ((to - from) * (index + 0.5)) / count);

export const mastPositions = ({ masts, length }: Look) => spread(masts.length, -length * 0.38, length * 0.36);

export function ShipArt({ ship }: { ship: Omit<Drawn, "pose" | "name"> }) {
  const { look, side, status = "afloat" } = ship;
  if (look.figure) return <MonsterArt ship={ship} figure={look.figure} />;
  const { length, beam } = look;
  const flag = Math.min(0.62, length / 60);
  return (
    <g class={classes("ship", sideClass(side), status)}>
      {look.oars && <Oars look={look} />}
      <Guns look={look} />
      {look.masts.length > 1 && <path class="spar" stroke-width="1.2" d={`M0 ${-length * 0.45}V${-length * 0.58}`} />}
      <path class="hull" d={hullPath(look)} />
      <Deck look={look} />
      <Damage id={ship.id} look={look} hull={ship.hull ?? 1} />
      {look.flies ? <Envelope look={look} /> : <Rigging look={look} />}
      {(status === "sinking" || ship.tilt) && <Flooding look={look} tilt={ship.tilt} />}
      {status !== "abandoned" && (
        <g transform={`translate(${beam * 0.02} ${length * 0.47}) rotate(62) scale(${flag}) translate(0 -12)`}>
          <FlagCloth side={side} white={status === "struck"} />
        </g>
      )}
      {ship.fires?.map((at) => (
        <Flame key={`${at.x},${at.y}`} at={at} />
      ))}
    </g>
  );
}

function Deck({ look }: { look: Look }) {
  const { length, beam } = look;
  const rail = Math.min(1.9, beam * 0.14);
  const inner = { length: length - rail * 3.4, beam: beam - rail * 2, oars: look.oars };
  const half = inner.beam / 2;
  const planks = spread(5, -half, half).map((x) => {
    const taper = (Math.abs(x) / half) ** 2;
    return `M${x} ${-length * (0.43 - taper * 0.22)}V${length * (0.45 - taper * 0.17)}`;
  });
  const benches = spread(Math.max(2, Math.round(length / 9)), -length * 0.27, length * 0.33).map(
    (y) => `M${-half * 0.92} ${y}H${half * 0.92}`,
  );
  return (
    <>
      <path class="deck" d={hullPath(inner)} transform={`translate(0 ${rail * 0.5})`} />
      <path class="planks" d={planks.join("")} />
      {look.oars ? (
        <path class="spar bench" stroke-width={Math.min(1.2, length / 14)} d={benches.join("")} />
      ) : (
        <>
          <path
            class="timber"
            d={`M${-half * 0.95} ${length * 0.3}H${half * 0.95}L${half * 0.68} ${length * 0.46}H${-half * 0.68}z`}
          />
          {[-0.17, 0.08].map((at) => (
            <rect key={at} class="timber" x={-beam * 0.14} y={length * at} width={beam * 0.28} height={length * 0.06} />
          ))}
        </>
      )}
    </>
  );
}

function Oars({ look: { length, beam, oars_out } }: { look: Look }) {
  const reach = oars_out ? Math.max(4, beam * 0.6) : 1.5;
  const oars = spread(Math.max(1, Math.round(length / 7)), -length * 0.26, length * 0.3).flatMap((y) =>
    [-1, 1].map((side) => `M${side * beam * 0.4} ${y}L${side * (beam / 2 + reach)} ${y + reach * 0.35}`),
  );
  return <path class="spar" stroke-width="0.7" d={oars.join("")} />;
}

function Guns({ look: { length, beam, guns } }: { look: Look }) {
  const count = (arc: Arc | null) => guns.reduce((sum, mount) => sum + (mount.arc === arc ? mount.count : 0), 0);
  // Of the weapons that bear all round, the bow has room for a few, and the rest line her sides.
  const abeam = Math.max(0, Math.floor((count(null) - 2) / 2));
  const broadside = (arc: Arc, side: number) =>
    spread(count(arc) + abeam, -length * 0.26, length * 0.32).map(
      (y) => `M${side * beam * 0.4} ${y}H${side * (beam / 2 + 2.6)}`,
    );
  const chasers = (number: number, end: number) =>
    spread(number, -beam * 0.3, beam * 0.3).map((x) => `M${x} ${end * length * 0.4}V${end * (length / 2 + 2.6)}`);
  const barrels = [
    ...broadside("port", -1),
    ...broadside("starboard", 1),
    ...chasers(count("fore") + count(null) - 2 * abeam, -1),
    ...chasers(count("aft"), 1),
  ];
  return <path class="guns" d={barrels.join("")} />;
}

function Rigging({ look }: { look: Look }) {
  const { beam, masts, length } = look;
  return (
    <>
      {masts.length > 1 && masts[0] && look.sails_set && (
        <path
          class="sail"
          d={`M0 ${-length * 0.57}Q${beam * 0.42} ${-length * 0.45} ${beam * 0.1} ${-length * 0.33}z`}
        />
      )}
      {mastPositions(look).map((y, index) => {
        // The mainmast, amidships, carries the widest yard.
        const yard = beam * (0.98 - Math.abs(index - (masts.length - 1) / 2) * 0.15);
        return (
          <g key={y} transform={`translate(0 ${y})`}>
            {masts[index] ? (
              <Mast yard={yard} set={look.sails_set} />
            ) : (
              <FallenMast reach={beam * (index % 2 ? -1 : 1)} />
            )}
          </g>
        );
      })}
    </>
  );
}

function Mast({ yard, set }: { yard: number; set: boolean }) {
  const sail = (half: number, belly: number) =>
    `M${-half} 0C${-half * 0.8} ${-belly} ${half * 0.8} ${-belly} ${half} 0Q0 ${-belly * 0.2} ${-half} 0z`;
  return (
    <g transform="rotate(-9)">
      {set && <path class="sail-shadow" d={sail(yard, yard * 0.7)} transform="translate(1.5 3)" />}
      <path class="sail" d={sail(yard, set ? yard * 0.78 : 3)} />
      {set && (
        <path
          class="sail-band"
          d={`M${-yard * 0.2} ${-yard * 0.09}V${-yard * 0.56}Q0 ${-yard * 0.59} ${yard * 0.2} ${-yard * 0.56}V${-yard * 0.09}z`}
        />
      )}
      <path class="spar" stroke-width="0.9" d={`M${-yard - 1} 0H${yard + 1}`} />
      <circle class="timber" r="1.6" />
    </g>
  );
}

function FallenMast({ reach }: { reach: number }) {
  return (
    <>
      <path
        class="sail torn"
        d={`M${reach * 0.55} 5L${reach * 1.15} 6l${-reach * 0.1} 5l${reach * 0.08} 5l${-reach * 0.3} -2l${-reach * 0.2} 2z`}
      />
      <path class="spar" stroke-width="1.3" d={`M${reach * 0.15} 2L${reach * 1.25} 11`} />
      <circle class="hole" r="1.8" />
    </>
  );
}

function Envelope({ look: { length, beam } }: { look: Look }) {
  const [rx, ry] = [beam * 0.72, length * 0.41];
  return (
    <g>
      <path class="fin" d={`M0 ${ry * 0.55}L${rx * 1.15} ${ry * 1.08}L0 ${ry * 0.94}L${-rx * 1.15} ${ry * 1.08}z`} />
      <ellipse class="sail" rx={rx} ry={ry} />
      <ellipse class="sail-band" rx={rx * 0.22} ry={ry} />
      <ellipse class="seam" rx={rx * 0.66} ry={ry} />
      {[-0.5, 0, 0.5].map((at) => {
        const half = rx * Math.sqrt(1 - at * at);
        return <path key={at} class="seam" d={`M${-half} ${at * ry}Q0 ${at * ry * 1.3} ${half} ${at * ry}`} />;
      })}
    </g>
  );
}

export const HOLE =
  "M-2.4 -.6l1.3 -.5l.1 -1.7l1.3 1.1l1.6 -.7l-.4 1.6l1.2 1.1l-1.6 .4l-.4 1.9l-1.1 -1.4l-1.7 .5l.5 -1.3z";

function Damage({ id, look, hull }: { id: number; look: Look; hull: number }) {
  const size = Math.min(1, look.beam / 18);
  return (
    <>
      {range(Math.ceil((1 - Math.max(0, hull)) * 12)).map((index) => {
        const seed = id * 40 + index * 3;
        const x = (index % 2 ? 1 : -1) * (0.16 + scatter(seed) * 0.24) * look.beam;
        const y = (scatter(seed + 1) * 0.68 - 0.28) * look.length;
        return (
          <path
            key={index}
            class="hole"
            d={HOLE}
            transform={`translate(${x} ${y}) rotate(${scatter(seed + 2) * 360}) scale(${size})`}
          />
        );
      })}
    </>
  );
}

/** Water over the end or side that is going under, or over all of her if she settles level. */
function Flooding({ look: { length, beam }, tilt }: { look: Look; tilt?: Arc | null }) {
  const [rx, ry] = [beam * 1.05, length * 0.6];
  const awash = {
    fore: { cy: -ry * 0.62, rx, ry: ry * 0.45 },
    aft: { cy: ry * 0.62, rx, ry: ry * 0.45 },
    port: { cx: -rx * 0.6, rx: rx * 0.6, ry },
    starboard: { cx: rx * 0.6, rx: rx * 0.6, ry },
  };
  return <ellipse class={classes("flood", !tilt && "level")} {...(tilt ? awash[tilt] : { rx, ry })} />;
}

export const FLAME =
  "M0 3.2C-3.4 3.2 -3.6 -.4 -1.8 -2.2C-1.7 -1 -1 -.8 -.8 -1C-1.3 -3 -.2 -4.6 1 -5.4C.9 -3 3 -2.2 3 .4C3 2.2 1.8 3.2 0 3.2z";

export function Flame({ at }: { at: Point }) {
  return (
    <g transform={`translate(${at.x} ${-at.y})`} style={{ "--delay": `${-scatter(at.x * 7 + at.y) * 2}s` }}>
      <circle class="fire-glow" r="6" />
      <circle class="fire-smoke" r="4" />
      <g class="flame">
        <path d={FLAME} />
        <path class="flame-heart" d={FLAME} transform="translate(0 1.3) scale(0.5)" />
      </g>
    </g>
  );
}

/** What floats where a ship went down. */
export function Wreckage({ id, look: { length } }: Pick<Drawn, "id" | "look">) {
  const planks = range(9).map((index) => {
    const part = (offset: number) => scatter(id * 50 + index * 4 + offset) - 0.5;
    return `M${part(0) * length * 0.35} ${part(1) * length * 0.6}l${part(2) * length * 0.16} ${part(3) * length * 0.16}`;
  });
  return (
    <g>
      <ellipse class="eddy" rx={length * 0.2} ry={length * 0.3} />
      <ellipse class="eddy" rx={length * 0.3} ry={length * 0.42} />
      <path class="spar" stroke-width={length / 70} d={planks.join("")} />
    </g>
  );
}
