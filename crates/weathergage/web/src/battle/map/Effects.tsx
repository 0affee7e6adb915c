import type { ComponentChildren } from "preact";
import { useCamera } from "../../chart/camera";
import { bearing, onSea, scatter } from "../../chart/geometry";
import { classes, range } from "../../format";
import type { Line, Point, ShipView } from "../../protocol";
import { BURST, ballsOf, tallyOf, useCues, type VolleyCue } from "../cues";

/** Gunfire and collisions, played once over the chart. Nothing waits for them, and they take no clicks. */
export function Effects({ lines, ships }: { lines: Line[]; ships: ShipView[] }) {
  const { showing, cues } = useCues(lines);
  const find = (id: number) => ships.find((ship) => ship.id === id);
  return (
    <g key={showing} class="effects">
      {cues.map(({ cue, delay }, index) => {
        const [from, to] = cue.kind === "volley" ? [find(cue.from), find(cue.to)] : [undefined, find(cue.ship)];
        if (!to) return null;
        return cue.kind === "volley" && from ? (
          <Volley key={index} cue={cue} from={from} to={to} delay={delay} />
        ) : (
          <Spot key={index} at={to.pose} delay={delay}>
            <path class="burst" d={BURST} />
          </Spot>
        );
      })}
    </g>
  );
}

/** Puts shapes measured in pixels at a point of the sea, and sets when their animations start. */
function Spot({ at, delay, children }: { at: Point; delay: number; children: ComponentChildren }) {
  return (
    <g
      transform={`translate(${at.x} ${-at.y}) scale(${1 / useCamera().scale.value})`}
      style={{ "--delay": `${delay}ms` }}
    >
      {children}
    </g>
  );
}

function Volley({ cue, from, to, delay }: { cue: VolleyCue; from: ShipView; to: ShipView; delay: number }) {
  const scale = useCamera().scale.value;
  const { balls, hits } = ballsOf(cue);
  const heading = bearing(from.pose, to.pose);
  const flight = 380;
  return (
    <>
      {range(balls).map((index) => {
        const hit = index < hits;
        const port = onSea(from.pose, { x: 0, y: ((index + 0.5) / balls - 0.5) * from.look.length * 0.55 });
        const muzzle = onSea({ ...port, heading }, { x: 0, y: from.look.beam * 0.7 });
        const aim = onSea(to.pose, { x: 0, y: (scatter(index + delay) - 0.5) * to.look.length * 0.7 });
        const fall = onSea({ ...aim, heading }, { x: 0, y: hit ? 0 : (index % 2 ? 1 : -1) * (to.look.beam + 14) });
        const fired = delay + scatter(index) * 260;
        return (
          <g key={index}>
            <Spot at={muzzle} delay={fired}>
              <circle class="gun-smoke" r="13" />
              <circle
                class={classes("ball", cue.fiery && "fiery")}
                r="3"
                style={{
                  "--flight": `${(fall.x - muzzle.x) * scale}px ${(muzzle.y - fall.y) * scale}px`,
                  animationDuration: `${flight}ms`,
                }}
              />
            </Spot>
            <Spot at={fall} delay={fired + flight}>
              {hit ? <path class="burst" d={BURST} /> : <circle class="splash" r="11" />}
            </Spot>
          </g>
        );
      })}
      <Spot at={to.pose} delay={delay + flight}>
        <text class="tally">{tallyOf(cue)}</text>
      </Spot>
    </>
  );
}
