// A monster or a fort from above, with its head toward the top.
import type { ComponentType } from "preact";
import { scatter } from "../chart/geometry";
import type { Drawn } from "../chart/ShipArt";
import { classes, range } from "../format";
import type { MonsterFigure } from "../protocol";
import { FlagCloth, sideClass } from "../ui/Flag";
import { Arm, Eye, Flesh, Paired } from "./parts";
import { bezier, type Curve, crest, limb, shares, tentacle, through } from "./shapes";

export type Creature = Omit<Drawn, "pose" | "name">;

/** Each figure, with the beam and the length at which it is drawn. */
const FIGURES: Record<MonsterFigure, [ComponentType<{ side: number }>, number, number]> = {
  serpent: [Serpent, 20, 90],
  kraken: [Kraken, 60, 80],
  turtle: [Turtle, 50, 60],
  whale: [Whale, 25, 70],
  saurian: [Saurian, 25, 60],
  fort: [Fort, 60, 60],
};

export const monsterClass = ({ side, look, status }: Creature) =>
  classes("monster", look.figure ?? "", sideClass(side), look.submerged && "submerged", status === "sunk" && "slain");

export function MonsterArt({ ship, figure }: { ship: Creature; figure: MonsterFigure }) {
  const [Art, beam, length] = FIGURES[figure];
  const { look, id, hull = 1 } = ship;
  const wounds = range(Math.ceil((1 - Math.max(0, hull)) * 6)).map((index) => {
    const part = (offset: number) => scatter(id * 30 + index * 2 + offset) - 0.5;
    const [x, y] = figure === "serpent" ? SERPENT(0.3 + part(0) * 0.5) : [part(0) * beam * 0.3, part(1) * length * 0.4];
    return `M${x - 1.5} ${y - 1}l3 1.2m-3.2 .2l2.6 1.1`;
  });
  return (
    <g class={monsterClass(ship)} transform={`scale(${look.beam / beam} ${look.length / length})`}>
      {figure !== "fort" &&
        [0.56, 0.66].map((share) => (
          <ellipse key={share} class="foam" rx={(beam + 6) * share} ry={length * share * 0.92} />
        ))}
      <g class="body">
        <Art side={ship.side} />
        <path class="wound" d={wounds.join("")} />
      </g>
    </g>
  );
}

const SERPENT: Curve = (share) => [Math.sin(share * 13) * 7 * Math.min(1, share * 7), -34 + share * 79];

function Serpent() {
  const girth = (share: number) => 0.3 + 3.4 * Math.min(1, 0.75 + share * 2) * (1 - share ** 3);
  const [x, y] = SERPENT(1);
  return (
    <>
      <path
        class="marking"
        transform={`translate(${x} ${y - 1}) rotate(-42)`}
        d="M0 -3Q-5 2 -4 7L-1.5 4.5L0 8L1.5 4.5L4 7Q5 2 0 -3z"
      />
      <Flesh curve={SERPENT} girth={girth} strokes={56} />
      <path
        class="marking"
        d={limb(
          (share) => SERPENT(0.03 + share * 0.9),
          (share) => 0.25 + Math.abs(Math.sin(share * 55)) * (1.2 - share),
        )}
      />
      <Paired>
        <path class="marking" d="M2.5 -37L9.5 -36L7 -34L9 -30.5L5.8 -31L5.5 -27L2 -32z" />
      </Paired>
      <path class="tongue" d="M0 -45v-3l-1.2 -2m1.2 2l1.2 -2" />
      <path
        class="hide"
        d="M0 -46C2.2 -46 2.4 -42.5 3.4 -40.5C5.2 -37.5 4.6 -33.5 2.4 -31.5Q0 -30 -2.4 -31.5C-4.6 -33.5 -5.2 -37.5 -3.4 -40.5C-2.4 -42.5 -2.2 -46 0 -46z"
      />
      <Paired>
        <path class="engraving" d="M.9 -44.5v1M1 -41Q1 -36 2.5 -33.5" />
        <Eye at={[2.7, -38.6]} size={1.1} />
      </Paired>
    </>
  );
}

function Kraken() {
  const arms = [
    [118, 38, -22, -330],
    [78, 44, -26, 380],
    [42, 50, 20, -360],
    [12, 56, -16, 340],
  ] as const;
  const half = (sway: number) =>
    arms.map(([angle, length, bend, curl]) => (
      <Arm
        key={angle}
        curve={tentacle([2.5, 1], angle + sway, length - sway, bend + sway, curl)}
        girth={3.3}
        side={Math.sign(curl)}
      />
    ));
  return (
    <>
      {half(0)}
      <g transform="scale(-1 1)">{half(5)}</g>
      <path class="marking" d="M0 20Q12 24 14 31Q6 34 0 42Q-6 34 -14 31Q-12 24 0 20z" />
      <path class="hide" d="M0 -6C6 -6 9 -2 8.5 4L7 8H-7L-8.5 4C-9 -2 -6 -6 0 -6z" />
      <path class="hide" d="M0 5L9 8C11 18 6 31 0 40C-6 31 -11 18 -9 8z" />
      <path
        class="engraving"
        d={shares(12, 10, 32)
          .map((y) => `M${9.4 - ((y - 12) / 8.6) ** 2} ${y}l-3 .8`)
          .join("")}
      />
      {shares(5, 11, 29).map((y, index) => (
        <circle key={y} class="marking" cx={index % 2 ? -3 : 0.5} cy={y} r={1.7 - index * 0.2} />
      ))}
      <Paired>
        <Eye at={[6, 1.5]} size={2.6} />
      </Paired>
    </>
  );
}

function Turtle() {
  const round = (degrees: number, share: number): [number, number] => [
    Math.sin((degrees * Math.PI) / 180) * 16.5 * share,
    2 - Math.cos((degrees * Math.PI) / 180) * 20 * share,
  ];
  const rim = range(24).map((index) => round(index * 15, index % 2 ? 1 : 1.1));
  const seams = range(12).map((index) => through([round(index * 30 + 15, 0.82), round(index * 30 + 15, 1)]));
  return (
    <>
      <Paired>
        <path class="hide" d="M9 -14C17 -20 25 -15 28 -3C23 -8 18 -8 13 -5z" />
        <path class="hide" d="M11 13C18 14 20 20 19 26C14 25 10 22 7 18z" />
        <path class="engraving" d="M17 -14l-1 4M20 -13l-1.5 3.5M23 -11l-1.5 2.5M15 18l-2 2.5M17 21l-2 2" />
      </Paired>
      <path class="hide" d="M-2.5 20L.5 31L2.5 20z" />
      <path class="hide" d="M0 -32C3 -30 5.5 -27 5 -23L4 -15H-4L-5 -23C-5.5 -27 -3 -30 0 -32z" />
      <path class="marking" d={`${through(rim)}z`} />
      <ellipse class="shell" cy="2" rx="13.5" ry="16.4" />
      <path class="engraving" d={seams.join("")} />
      {[-8, 2, 12].map((y) => (
        <g key={y} transform={`translate(0 ${y})`}>
          <path class="shell plate" d="M-3.5 -5H3.5L6 0L3.5 5H-3.5L-6 0z" />
          <path class="engraving" d="M-1.8 -2.6H1.8L3.2 0L1.8 2.6H-1.8L-3.2 0z" />
        </g>
      ))}
      <Paired>
        <path class="seam" d="M6 -8l3.7 -1.4M6 2H13.5M6 12l3.7 1.4M3.5 -3L12.5 -4M3.5 7L12.5 8" />
        <Eye at={[3, -25.5]} size={1.2} />
      </Paired>
    </>
  );
}

function Whale() {
  const spine = bezier([0, -35], [0, -10], [0, 12], [2.5, 28]);
  const girth = (share: number) => 1.1 + 7 * Math.min(1, (share * 14) ** 0.45) * (1 - share ** 2.4);
  return (
    <>
      <Paired>
        <path class="marking" d="M6 -12C11 -10 14 -5 14.5 0C10 -2 8 -3 6 -5z" />
      </Paired>
      <path
        class="marking"
        transform="translate(2.5 27) rotate(-9)"
        d="M0 -3C3 2 10 1 13 8.5C8 6.5 3 9 0 5.5C-3 9 -8 6.5 -13 8.5C-10 1 -3 2 0 -3z"
      />
      <Flesh curve={spine} girth={girth} strokes={34} />
      <path class="scar" d="M-3 -27l6 4M-2 -23l4 -5M1 -8l4 5M2.5 -9.5l3.5 4.5" />
      <path class="engraving" d="M-7.7 -17Q0 -14 7.7 -17M.2 2l.3 5m.2 2l.3 4m.3 2l.4 3" />
      {range(7).map((index) => (
        <circle
          key={index}
          class="spray"
          cx={-1.5 + Math.sin(index * 0.9) * 2}
          cy={-31 + Math.cos(index * 0.9) * 2}
          r="1.3"
        />
      ))}
      <Paired>
        <Eye at={[7.2, -18.5]} size={0.9} />
      </Paired>
    </>
  );
}

function Saurian() {
  const spine = bezier([0, -18], [-1, 0], [-6, 16], [5, 30]);
  const girth = (share: number) => 0.3 + (3.2 + 2.6 * Math.sin(Math.min(1, share * 1.7) * Math.PI)) * (1 - share ** 3);
  return (
    <>
      <Paired>
        <path class="hide" d="M3 -13C8 -13 13 -9 14.5 -3C10 -4 6 -6 3 -8z" />
      </Paired>
      <g transform="translate(-2 0)">
        <Paired>
          <path class="hide" d="M2 3C6 3 10 7 10.5 12C7 11 4 9 2 7z" />
        </Paired>
      </g>
      <path class="marking" d="M0 22Q6 24 11 27Q6 29 6.5 35Q2 30 0 22z" />
      <Flesh curve={spine} girth={girth} strokes={30} />
      <path class="marking" d={crest(spine, -0.8, 1.3, 13, 0.04, 0.86)} />
      <Paired>
        <path class="belly" d="M1 -30l1.5 .6l-1 .8l1.6 .8l-1.1 .8l1.7 .8l-1.2 .8l1.7 .8l-1.3 1z" />
      </Paired>
      <path
        class="hide"
        d="M0 -31.5C1.4 -31.5 1.8 -28 3 -24C4.5 -20.5 4.4 -17 3 -15.5Q0 -14 -3 -15.5C-4.4 -17 -4.5 -20.5 -3 -24C-1.8 -28 -1.4 -31.5 0 -31.5z"
      />
      <Paired>
        <Eye at={[2.4, -20.8]} size={1} />
      </Paired>
    </>
  );
}

function Fort({ side }: { side: number }) {
  const quarters = [0, 90, 180, 270];
  const outline = (scale: number) => (
    <path
      class="stone"
      transform={`scale(${scale})`}
      d="M-13 -20H13V-25L30 -30L25 -13H20V13H25L30 30L13 25V20H-13V25L-30 30L-25 13H-20V-13H-25L-30 -30L-13 -25z"
    />
  );
  return (
    <>
      <g class="glacis">{outline(1.12)}</g>
      {outline(1)}
      <rect class="parade" x="-13.5" y="-13.5" width="27" height="27" />
      {quarters.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path class="engraving" d="M-15 -17.5H15.5V-23L26.5 -26.5L23 -15.5H17.5" />
          <path class="guns" d="M-6 -16V-23.5M6 -16V-23.5M19 -19L26 -26" />
        </g>
      ))}
      <rect class="marking" x="-10" y="4" width="20" height="7" />
      <path class="engraving" d="M-10 4l3.5 3.5h13l3.5 -3.5M-10 11l3.5 -3.5M10 11l-3.5 -3.5" />
      <g transform="translate(-5 -10) scale(0.7)">
        <FlagCloth side={side} />
      </g>
    </>
  );
}
