import { CompassRose } from "../chart/CompassRose";
import { Portrait } from "../chart/Thumbnail";
import { counted, headingName, number, percent } from "../format";
import type { FleetView, VoyageView } from "../protocol";
import { ForecastFigures } from "./Forecast";
import { OrderButton } from "./OrderDialog";
import { formOf } from "./orders";

export function Voyage({ voyage, fleet: { forms, ships } }: { voyage: VoyageView; fleet: FleetView }) {
  const { destination, miles, miles_run, days, sighted, weather_words } = voyage;
  const flagship = ships.find((ship) => ship.name === voyage.ships[0]);
  const held = !sighted && formOf(forms, "sail")?.refusal;
  return (
    <section class="panel voyage" aria-label="The voyage">
      <header class="panel-head">
        <h2>Bound for {destination}</h2>
      </header>
      <div class="passage">
        <div class="track" style={{ "--run": percent(miles_run / miles) }}>
          <div class="course">{flagship && <Portrait look={flagship.look} />}</div>
          <p>
            <strong>
              {number(miles_run)} of {counted(miles, "mile")}
            </strong>{" "}
            to the {headingName(voyage.heading)}, {days ? `${counted(days, "day")} out` : "ready to sail"}.{" "}
            {weather_words && `${weather_words}.`}
          </p>
        </div>
        {voyage.weather && <CompassRose wind={voyage.weather.wind} />}
      </div>
      {voyage.forecast && miles_run < miles && <ForecastFigures forecast={voyage.forecast} />}
      {sighted && (
        <p class="sighted" role="status">
          In sight: <strong>{sighted}</strong>
        </p>
      )}
      {held && <p class="sighted">{held}</p>}
      <div class="buttons">
        <OrderButton form={formOf(forms, "engage")} atOnce primary />
        <OrderButton form={formOf(forms, "avoid")} atOnce />
        <OrderButton form={formOf(forms, "sail")} atOnce primary />
        <OrderButton form={formOf(forms, "sail-on")} atOnce />
        <OrderButton form={formOf(forms, "heave-to")} />
        <OrderButton form={formOf(forms, "meet")} />
        <OrderButton form={formOf(forms, "put-in")} />
      </div>
    </section>
  );
}
