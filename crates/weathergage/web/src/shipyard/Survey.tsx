// What a design comes to: her drawing and her price.
import { ShipArt } from "../chart/ShipArt";
import { number } from "../format";
import type { Appraisal } from "../protocol";

const [WIDTH, HEIGHT] = [520, 200];

/** From above, bow to the right, with her measurements. */
export function Drawing({ appraisal: { card } }: { appraisal: Appraisal }) {
  const { look } = card;
  // Longer ships are drawn longer, up to the whole sheet.
  const scale = Math.min((WIDTH * 0.76) / Math.max(look.length, 25 + look.length * 0.8), (HEIGHT * 0.4) / look.beam);
  const [half, halfBeam] = [(look.length * scale) / 2, (look.beam * scale) / 2];
  const [below, astern] = [HEIGHT / 2 - 14, -half - 34];
  return (
    <figure class="drawing">
      <svg
        viewBox={`${-WIDTH / 2} ${-HEIGHT / 2 + 8} ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${look.length} by ${look.beam} ft`}
      >
        <path class="measure" d={`M${-half} ${below}H${half}m0 -4v8M${-half} ${below - 4}v8`} />
        <path class="measure" d={`M${astern} ${-halfBeam}V${halfBeam}m-4 0h8M${astern - 4} ${-halfBeam}h8`} />
        <text y={below + 15}>{look.length} ft</text>
        <text transform={`translate(${astern - 7} 0) rotate(-90)`}>{look.beam} ft</text>
        <g transform={`rotate(90) scale(${scale})`}>
          <ShipArt ship={{ id: 0, side: 0, look }} />
        </g>
      </svg>
      <figcaption>
        <h2 class="ship-name">{card.name}</h2>
        <p>{card.summary}</p>
      </figcaption>
    </figure>
  );
}

export function Price({ appraisal: { price } }: { appraisal: Appraisal }) {
  return (
    <dl class="price" aria-label="Price">
      {price.map(({ item, gp }, index) => (
        <div key={index}>
          <dt>{item}</dt>
          <dd>{number(gp)}</dd>
        </div>
      ))}
      <div>
        <dt>Price</dt>
        <dd>{number(price.reduce((sum, { gp }) => sum + gp, 0))} gp</dd>
      </div>
    </dl>
  );
}
