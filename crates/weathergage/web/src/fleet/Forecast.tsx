import { counted, number, percent } from "../format";
import type { Forecast } from "../protocol";

const chance = (share: number) => (share > 0 && share < 0.01 ? "under 1%" : percent(share));

export function ForecastFigures({ forecast }: { forecast: Forecast }) {
  const { days, loss, stranded, encounters, trials } = forecast;
  return (
    <dl class="figures" title={`From ${number(trials)} trial voyages, in which no encounter is fought`}>
      <div>
        <dt>Likely to take</dt>
        <dd>
          {days ? counted(days[1], "day") : "forever"}
          {days && days[0] < days[2] && <small class="soft"> mostly {`${days[0]} to ${days[2]}`}</small>}
        </dd>
      </div>
      <div>
        <dt>Chance of loss</dt>
        <dd>
          {chance(loss)} <small class="soft">to the weather</small>
        </dd>
      </div>
      {stranded > 0 && (
        <div>
          <dt>Left adrift</dt>
          <dd>{chance(stranded)}</dd>
        </div>
      )}
      <div>
        <dt>Encounters</dt>
        <dd>
          {encounters.toFixed(1)} <small class="soft">on average</small>
        </dd>
      </div>
    </dl>
  );
}
