import type { ComponentChildren } from "preact";
import { scatter } from "../../chart/geometry";
import { classes, range } from "../../format";
import type { Line } from "../../protocol";
import { type Berth, drawnLength } from "../../ruler/layout";
import { BURST, ballsOf, tallyOf, useCues, type VolleyCue } from "../cues";

const FLIGHT_MS = 620;

/** Shot arching from ship to ship, played once. Nothing waits for it, and it takes no clicks. */
export function Volleys({ lines, berths, scale }: { lines: Line[]; berths: Berth[]; scale: number }) {
  const { showing, cues } = useCues(lines);
  const find = (id: number) => berths.find(({ ship }) => ship.id === id);
  return (
    <g key={showing} class="effects">
      {cues.map(({ cue, delay }, index) => {
        const [from, to] = cue.kind === "volley" ? [find(cue.from), find(cue.to)] : [undefined, find(cue.ship)];
        if (!to) return null;
        return cue.kind === "volley" && from ? (
          <Volley key={index} cue={cue} from={from} to={to} scale={scale} delay={delay} />
        ) : (
          <Spot key={index} x={to.x} y={-8 * scale} delay={delay}>
            <path class="burst" d={BURST} />
          </Spot>
        );
      })}
    </g>
  );
}

function Spot({ x, y, delay, children }: { x: number; y: number; delay: number; children: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y})`} style={{ "--delay": `${delay}ms` }}>
      {children}
    </g>
  );
}

function Volley(volley: { cue: VolleyCue; from: Berth; to: Berth; scale: number; delay: number }) {
  const { cue, from, to, scale, delay } = volley;
  const { balls, hits } = ballsOf(cue);
  const [length, rail] = [drawnLength(to.ship) * scale, -12 * scale];
  return (
    <>
      {range(balls).map((index) => {
        const [hit, luck] = [index < hits, scatter(index + delay)];
        const x = to.x + length * (hit ? (luck - 0.5) * 0.7 : (index % 2 ? 1 : -1) * (0.55 + luck * 0.3));
        const y = hit ? rail / 2 : 0;
        const [run, fired] = [x - from.x, delay + scatter(index) * 260];
        const arch = `M0 0Q${run / 2} ${-Math.abs(run) * (0.25 + luck * 0.2)} ${run} ${y - rail}`;
        return (
          <g key={index}>
            <Spot x={from.x} y={rail} delay={fired}>
              <circle
                class={classes("ball lobbed", cue.fiery && "fiery")}
                r="3.5"
                style={{ offsetPath: `path("${arch}")`, animationDuration: `${FLIGHT_MS}ms` }}
              />
            </Spot>
            <Spot x={x} y={y} delay={fired + FLIGHT_MS}>
              {hit ? <path class="burst" d={BURST} /> : <path class="splash" d="M-4 0l-7 -13M0 0v-20M4 0l7 -13" />}
            </Spot>
          </g>
        );
      })}
      <Spot x={to.x} y={rail * 2} delay={delay + FLIGHT_MS}>
        <text class="tally">{tallyOf(cue)}</text>
      </Spot>
    </>
  );
}
