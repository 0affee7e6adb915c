import { number, range } from "../format";
import { stored } from "../stored";
import { useCamera } from "./camera";
import { onSea, polyline } from "./geometry";

export const gridShown = stored("grid", false);

/** The first of 5, 10, 20, 50, 100 ... ft that is at least so many pixels long. */
function roundLength(pixels: number, scale: number): number {
  const feet = Math.max(5, pixels / scale);
  const power = 10 ** Math.floor(Math.log10(feet));
  return power * ([1, 2, 5].find((step) => step * power >= feet) ?? 10);
}

const gridSquare = (scale: number) => roundLength(28, scale);

/** Lines of bearing from a few fixed points, as on a portolan chart. */
export const RHUMB_LINES = [
  { x: -260, y: 190 },
  { x: 620, y: -330 },
]
  .flatMap((node) =>
    range(8).map((index) => {
      const line = { ...node, heading: index * 22.5 };
      return polyline([onSea(line, { x: 0, y: -40_000 }), onSea(line, { x: 0, y: 40_000 })]);
    }),
  )
  .join("");

const RIPPLE = "q4 4 8 0q4 4 8 0q4 4 8 0";

export function Water() {
  const transform = useCamera().transform.value;
  const { k, x, y } = transform;
  // Ripples keep their size and drift apart as the chart zooms, until another set takes their place.
  const tile = 300 * (k / 2 ** Math.floor(Math.log2(k)));
  const square = gridSquare(k) * k;
  const ripples = [
    [0.12, 0.18],
    [0.6, 0.42],
    [0.3, 0.8],
  ].map(([across = 0, down = 0]) => `M${across * tile} ${down * tile}${RIPPLE}m-17 6q4 4 8 0q4 4 8 0`);
  return (
    <>
      <pattern
        id="water"
        patternUnits="userSpaceOnUse"
        x={x}
        y={y}
        width={gridShown.value ? square : tile}
        height={gridShown.value ? square : tile}
      >
        {gridShown.value ? (
          <path class="grid-line" d={`M${square} 0.5H0.5V${square}`} />
        ) : (
          <path class="ripple" d={ripples.join("")} />
        )}
      </pattern>
      <rect width="100%" height="100%" fill="url(#water)" />
      {!gridShown.value && <path class="rhumb" d={RHUMB_LINES} transform={transform.toString()} />}
    </>
  );
}

export function ScaleBar() {
  const scale = useCamera().scale.value;
  const feet = roundLength(70, scale);
  return (
    <div class="scale">
      <span class="scale-bar" style={{ width: `${feet * scale}px` }} />
      {number(feet)} ft{gridShown.value && `; squares of ${number(gridSquare(scale))} ft`}
    </div>
  );
}
