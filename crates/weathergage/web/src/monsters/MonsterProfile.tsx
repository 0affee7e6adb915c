// A monster or a fort from the side, 100 units long, facing right, with the waterline at 0.
import type { ComponentType } from "preact";
import type { MonsterFigure } from "../protocol";
import { FlagCloth } from "../ui/Flag";
import { type Creature, monsterClass } from "./MonsterArt";
import { Arm, Eye, Flesh } from "./parts";
import { bezier, type Curve, crest, shares, tapering, tentacle } from "./shapes";

const FIGURES: Record<MonsterFigure, ComponentType<{ side: number }>> = {
  serpent: Serpent,
  kraken: Kraken,
  turtle: Turtle,
  whale: Whale,
  saurian: Saurian,
  fort: Fort,
};

export function MonsterProfile({ ship, figure }: { ship: Creature; figure: MonsterFigure }) {
  const Art = FIGURES[figure];
  const isDown = ship.look.submerged || ship.status === "sunk";
  return (
    <g class={monsterClass(ship)} transform={isDown ? "translate(0 8) scale(1 0.45)" : undefined}>
      <g class="body">
        <Art side={ship.side} />
      </g>
    </g>
  );
}

function Crested({ curve, girth, teeth }: { curve: Curve; girth: (share: number) => number; teeth: number }) {
  return (
    <>
      <path class="marking" d={crest(curve, 1 - girth(0.5), -girth(0.5) - 4.5, teeth, 0.08, 0.95)} />
      <Flesh curve={curve} girth={girth} strokes={teeth * 2} />
    </>
  );
}

/** Open jaws, with the hinge at the origin. */
function Head() {
  return (
    <>
      <path class="belly" d="M6 0l2 3l1.5 -3.4l2 3l1.5 -3.5l2 3l1.5 -3.6zM7 5.5l2.5 -1.7l.8 3l2.5 -1.6l.8 3z" />
      <path
        class="hide"
        d="M-5 -3C-3 -9 4 -9.5 8 -6.5L19 -4.5Q21 -2.5 19 -1L2 1.5L16 8.5Q15 11 12 10L-1 7C-5 5 -6 1 -5 -3z"
      />
      <Eye at={[4, -4]} size={1.7} />
    </>
  );
}

function Serpent() {
  return (
    <>
      <Flesh curve={bezier([-40, 6], [-38, -14], [-54, -10], [-48, -27])} girth={tapering(3)} strokes={10} />
      <path class="marking" d="M-49 -23L-55 -33L-49 -30.5L-46 -37L-44.5 -30L-39 -30z" />
      <Crested curve={bezier([-31, 6], [-31, -22], [-13, -22], [-13, 6])} girth={() => 3.6} teeth={8} />
      <Crested curve={bezier([-3, 6], [-3, -33], [18, -33], [18, 6])} girth={() => 4.3} teeth={10} />
      <Crested curve={bezier([30, 6], [44, -22], [10, -52], [32, -56])} girth={(share) => 5 - share} teeth={12} />
      <g transform="translate(33 -56) rotate(12)">
        <path class="marking" d="M0 -6L-9 -16L-7 -8L-15 -9L-8 -2L-13 2L-3 3z" />
        <Head />
      </g>
    </>
  );
}

function Kraken() {
  const arms = [
    [-38, -18, 52, 24, -380],
    [-22, -10, 74, -18, 400],
    [40, 14, 56, -26, 380],
    [24, 8, 84, 18, 400],
  ] as const;
  return (
    <>
      {arms.map(([x, angle, length, bend, curl]) => (
        <Arm key={x} curve={tentacle([x, 6], angle, length, bend, curl)} girth={4.8} side={Math.sign(curl)} />
      ))}
      <path class="marking" d="M-6 -56L9 -42L-3 -32L-20 -38z" />
      <path class="hide" d="M-13 6C-17 -10 -18 -34 -6 -55C8 -40 14 -22 14 -12L16 6z" />
      <path
        class="engraving"
        d={shares(12, -38, -2)
          .map((y) => `M${-15.2 + ((y + 15) / 14) ** 2} ${y}l4 1`)
          .join("")}
      />
      <path class="seam" d="M-15 -17Q0 -13 13.5 -19" />
      <Eye at={[6, -8]} size={4.2} />
    </>
  );
}

function Turtle() {
  return (
    <>
      <Flesh curve={bezier([18, 0], [30, -2], [30, -14], [37, -19])} girth={(share) => 7 - share * 2} strokes={8} />
      <path class="hide" d="M31 -21C33 -29 45 -29 51 -21L50 -15L47.5 -18.5L41 -17L47 -13C42 -9 31 -11 31 -21z" />
      <Eye at={[41, -22.5]} size={1.8} />
      <path class="marking" d={crest(bezier([-46, 2], [-38, -44], [18, -44], [27, 2]), 1, -6, 9, 0.12, 0.88)} />
      <path class="shell" d="M-46 2C-38 -44 18 -44 27 2z" />
      <path class="shell plate" d="M-17 -24L-2 -24L4 -15L-2 -6H-17L-23 -15z" />
      <path
        class="seam"
        d="M-17 -24L-21 -30M-2 -24L2 -30M4 -15H20M-23 -15H-39M-44 -6H25M-32 -6V2M-17 -6V2M-2 -6V2M13 -6V2"
      />
    </>
  );
}

function Whale() {
  return (
    <>
      <Flesh
        curve={bezier([-26, 8], [-38, 0], [-42, -8], [-41, -22])}
        girth={(share) => 7 - share * 4.6}
        strokes={10}
      />
      <path
        class="marking"
        d="M-41 -17C-45 -24 -53 -23 -56 -33C-49 -30 -44 -32 -41 -27C-37 -32 -32 -30 -25 -33C-29 -23 -37 -24 -41 -17z"
      />
      <path class="hide" d="M-24 6C-16 -8 -8 -15 -2 -17L-1 -21L5 -19C18 -25 36 -27 45 -25C52 -22 52 -4 48 6z" />
      <path class="seam" d="M49.5 -4Q36 -3 24 -6" />
      <path class="scar" d="M33 -20l9 7M35 -13l6 -8M6 -12l8 4" />
      <path class="foam" d="M42 -27Q41 -44 32 -42M42 -27Q43 -46 52 -42M42 -27V-48" />
      <Eye at={[21, -10]} size={1.7} />
    </>
  );
}

function Saurian() {
  return (
    <>
      <Flesh curve={bezier([-28, 6], [-38, 0], [-44, -6], [-46, -18])} girth={tapering(5)} strokes={8} />
      <path class="marking" d="M-43 -9L-41 -27L-47 -19L-56 -17z" />
      <Crested
        curve={bezier([-22, 10], [-12, -16], [6, 0], [23, -21])}
        girth={(share) => 9.5 - share * 2.5}
        teeth={11}
      />
      <path class="hide" d="M8 -8C14 -6 20 -1 21 6C14 4 9 1 6 -3z" />
      <g transform="translate(24 -23) rotate(-14) scale(1.4 1.15)">
        <Head />
      </g>
    </>
  );
}

function Fort({ side }: { side: number }) {
  return (
    <>
      <path class="rock" d="M-52 6L-44 -8L-36 -11L-30 -17H30L38 -10L45 -8L52 6z" />
      <path class="stone" d="M-22 -34V-62h-3v-9h5v4h4v-4h5v4h4v-4h5v9h-3V-34z" />
      <path class="stone" d={`M-33 -14L-30 -40${"h6v4h4.8v-4".repeat(5)}h6L33 -14z`} />
      <path
        class="engraving"
        d="M-31 -30H31M-32 -22H32M-20 -30v8M0 -30v8M20 -30v8M-10 -22v8M10 -22v8M-22 -54h17M-22 -47h17"
      />
      <path class="hole" d="M-15 -50v-7h3v7z" />
      <path class="guns" d="M22 -38L39 -42M27 -26L40 -27.5" />
      <path class="spar" stroke-width="0.9" d="M-13.5 -71V-88" />
      <g transform="translate(-13 -88) scale(0.7)">
        <FlagCloth side={side} />
      </g>
    </>
  );
}
