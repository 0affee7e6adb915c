// A ship from the side, 100 units long, with her bow to the right and her waterline at 0.
import { scatter } from "../chart/geometry";
import { type Drawn, Flame, HOLE, spread } from "../chart/ShipArt";
import { classes, range } from "../format";
import { MonsterProfile } from "../monsters/MonsterProfile";
import type { Look } from "../protocol";
import { FlagCloth, sideClass } from "../ui/Flag";

export const PROFILE_LENGTH = 100;

const BOAT_LENGTH = 30;

/** `deck` is the height of her rail amidships, and `stern` is where her flagstaff stands. */
const HULLS = {
  boat: {
    deck: 11,
    stern: [-44, -14],
    hull: "M-48 -15Q0 -7 50 -18Q44 0 30 6H-38Q-46 -2 -48 -15z",
    strake: "M-47 -11.5Q0 -3.5 48 -13.5",
    planks: "M-45 -6Q0 1 44 -7",
  },
  rowed: {
    deck: 9,
    stern: [-41, -12],
    hull: "M-46 -27Q-55 -22 -49 -11Q-43 2 -30 6H32Q44 2 48 -10Q50 -17 48 -22Q52 -22 54 -24Q49 -30 45 -25Q44 -11 32 -9H-30Q-44 -10 -47 -18Q-49 -23 -44 -24z",
    strake: "M-46.5 -11Q-40 -7 -30 -6.800H32Q42 -7.5 46 -13",
    planks: "M-41 -3Q0 0 42 -3.5",
  },
  sailed: {
    deck: 13,
    stern: [-47, -26],
    hull: "M-50 -27L-30 -23V-18L-20 -17V-14Q5 -11.5 28 -14V-19L47 -22L46 -16Q44 -2 32 6H-37Q-46 -3 -47 -14z",
    strake: "M-47 -15Q0 -4.5 45 -14.5",
    planks: "M-44 -7Q0 1.5 42 -7M-48 -19.500L-30 -16.500M28 -14L46 -17",
  },
};

const hullOf = ({ length, oars }: Look) => HULLS[length <= BOAT_LENGTH ? "boat" : oars ? "rowed" : "sailed"];

/** How she lies in the water. */
function trim({ status, tilt }: Drawn) {
  if (status === "capsized") return "translate(0 -3) scale(1 -1) rotate(4)";
  if (status === "sunk" || status === "obliterated") return "translate(-6 42) rotate(24)";
  if (status === "sinking" || tilt) return `translate(0 7) rotate(${tilt === "fore" ? 11 : -11})`;
  return undefined;
}

export function Profile({ ship }: { ship: Drawn }) {
  const { look, side, status = "afloat" } = ship;
  if (look.figure) return <MonsterProfile ship={ship} figure={look.figure} />;
  const { deck, stern, hull, strake, planks } = hullOf(look);
  return (
    <g class={classes("ship profile", sideClass(side), status)} transform={trim(ship)}>
      {look.flies ? <Envelope /> : <Rig look={look} deck={deck} />}
      <Armament look={look} deck={deck} />
      <g transform={`translate(${stern})`}>
        <path class="spar" stroke-width="0.9" d="M0 2V-20" />
        {status !== "abandoned" && (
          <g transform="translate(-0.5 -20) scale(-0.7 0.7) skewY(6)">
            <FlagCloth side={side} white={status === "struck"} />
          </g>
        )}
      </g>
      <path class="timber" d={hull} />
      <path class="seam" d={planks} />
      <path class="strake" d={strake} />
      {look.oars && <Oars look={look} deck={deck} />}
      {range(Math.ceil((1 - Math.max(0, ship.hull ?? 1)) * 9)).map((index) => {
        const part = (offset: number) => scatter(ship.id * 40 + index * 3 + offset);
        const at = `${((index * 29) % 70) - 36 + part(0) * 4} ${-2 - part(1) * (deck - 6)}`;
        return <path key={index} class="hole" d={HOLE} transform={`translate(${at}) rotate(${part(2) * 360})`} />;
      })}
      {ship.fires?.map(({ x, y }, index) => (
        <g key={index} transform={`translate(${(y / look.length) * 80} ${-deck - 5}) scale(2.2)`}>
          <Flame at={{ x: x / 50, y: y / 500 }} />
        </g>
      ))}
    </g>
  );
}

function Rig({ look: { masts, oars, sails_set }, deck }: { look: Look; deck: number }) {
  const places = spread(masts.length, 42, -40);
  const reach = Math.min(20, 34 / masts.length);
  const tallest = oars ? 64 : 78;
  const heightAt = (x: number) => tallest - Math.abs(x - 6) * 0.32;
  const standing = places.filter((_, index) => masts[index]);
  const stays = [oars ? "46 -20" : "62 -28", ...standing.map((x) => `${x} ${3 - heightAt(x)}`), `-42 ${-deck - 4}`];
  return (
    <>
      {standing.length > 0 && <path class="cordage" d={`M${stays.join("L")}`} />}
      {!oars && masts.length > 0 && <path class="spar" stroke-width="1.4" d="M40 -18L62 -28" />}
      {places.map((x, index) => (
        <g key={x} transform={`translate(${x} 0)`}>
          {masts[index] ? (
            <Mast height={heightAt(x)} foot={deck + 9} reach={reach} topsail={!oars} set={sails_set} />
          ) : (
            <>
              <path class="spar" stroke-width="1.7" d={`M0 ${-deck}V-36L-17 -23`} />
              <path class="sail torn" d="M-2 -34L-16 -23l3 7l2 -5l3 6l2 -7l3 3z" />
            </>
          )}
        </g>
      ))}
    </>
  );
}

function Mast(mast: { height: number; foot: number; reach: number; topsail: boolean; set: boolean }) {
  const { height, foot, reach, topsail, set } = mast;
  const yard = topsail ? foot + (height - foot) * 0.52 : height - 9;
  return (
    <>
      <path class="cordage" d={`M-9 ${9 - foot}L0 ${-yard}L-5 ${9 - foot}`} />
      <path class="spar" stroke-width="1.6" d={`M0 0V${-height}`} />
      <path class="sail-band" d={`M0 ${-height}q5 -1 12 1.800q-7 .2 -12 1.800z`} />
      <Sail head={yard} foot={set ? foot : yard - 3} reach={reach} banded />
      {topsail && <Sail head={height - 8} foot={set ? yard + 3 : height - 10.5} reach={reach * 0.68} />}
    </>
  );
}

/** A square sail braced round, and full of a wind from astern. */
function Sail({ head, foot, reach, banded }: { head: number; foot: number; reach: number; banded?: boolean }) {
  const [belly, middle] = [(head - foot) * 0.3, -(head + foot) / 2];
  const cloth = (half: number, arch: number) =>
    `M${-half} ${-head}H${half}Q${half + belly} ${middle} ${half + 1} ${-foot}` +
    `Q1 ${-foot - arch} ${1 - half} ${-foot}Q${belly - half} ${middle} ${-half} ${-head}z`;
  return (
    <>
      <path class="sail" d={cloth(reach, belly * 0.3)} />
      {banded && <path class="sail-band" d={cloth(reach * 0.26, 0)} transform="translate(0 -0.4)" />}
      <path class="spar" stroke-width="1.1" d={`M${-reach - 2} ${-head}H${reach + 2}`} />
    </>
  );
}

function Envelope() {
  return (
    <>
      <path class="cordage" d="M-36 -14L-30 -50M-12 -12V-50M12 -12V-50M36 -14L30 -50" />
      <path class="fin" d="M-30 -54L-56 -72L-49 -54L-56 -36z" />
      <ellipse class="sail" cy="-54" rx="46" ry="19" />
      <ellipse class="sail-band" cy="-54" rx="46" ry="4" />
    </>
  );
}

/** A few stand for all: engines on deck, and muzzles along the rail. */
function Armament({ look: { guns }, deck }: { look: Look; deck: number }) {
  const mounted = guns.reduce((sum, { count }) => sum + count, 0);
  const engine = (x: number) => `M${x - 2.5} ${-deck}l2.5 -4l2.5 4M${x - 3} ${-deck - 2.5}l7 -4`;
  const engines = spread(Math.min(4, Math.ceil(mounted / 2)), -19, 27).map(engine);
  return <path class="spar" stroke-width="1" d={engines.join("")} />;
}

function Oars({ look: { length, oars_out }, deck }: { look: Look; deck: number }) {
  const places = spread(Math.max(2, Math.round(length / 9)), -30, 32);
  const oar = (x: number) => `M${x} ${4.5 - deck}l${oars_out ? `-7 ${deck}` : "0 .1"}`;
  return <path class="oars" d={places.map(oar).join("")} />;
}
