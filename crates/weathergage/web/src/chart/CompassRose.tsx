import { capitalized, headingName, range } from "../format";
import type { Current, Wind } from "../protocol";

const FEATHERS: Record<Wind["strength"], number> = {
  calm: 0,
  light: 1,
  moderate: 2,
  strong: 3,
  severe: 4,
  windstorm: 5,
  hurricane: 6,
};

/** An eight-pointed star, 38 units from its center to a tip. */
export function Rose() {
  return (
    <g class="rose">
      {[45, 135, 225, 315, 90, 180, 270, 0].map((angle) => {
        const tip = angle % 90 ? -24 : -38;
        return (
          <g key={angle} transform={`rotate(${angle})`}>
            <path class="rose-light" d={`M0 0L-6 -6L0 ${tip}z`} />
            <path class={angle ? "rose-dark" : "rose-north"} d={`M0 0L6 -6L0 ${tip}z`} />
          </g>
        );
      })}
    </g>
  );
}

export function CompassRose({ wind, current }: { wind?: Wind; current?: Current | null }) {
  const blowing = wind && wind.strength !== "calm";
  return (
    <figure class="compass">
      <svg viewBox="-72 -72 144 144" aria-hidden="true">
        <circle class="compass-ring" r="46" />
        <circle class="compass-ring" r="41" />
        {range(32).map((index) => (
          <path key={index} class="compass-ring" d="M0 -41V-46" transform={`rotate(${index * 11.25})`} />
        ))}
        <Rose />
        {!(blowing && (wind.from < 15 || wind.from > 345)) && <text y="-51">N</text>}
        {blowing && (
          <g class="wind-arrow" transform={`rotate(${wind.from})`}>
            <path
              d={`M0 -68V-36${range(FEATHERS[wind.strength])
                .map((index) => `M-6 ${index * 4 - 71}l6 5l6 -5`)
                .join("")}`}
            />
            <path class="wind-head" d="M0 -26l-6 -14h12z" />
          </g>
        )}
      </svg>
      <figcaption>
        {wind && (blowing ? `${capitalized(wind.strength)} wind from\u00a0${headingName(wind.from)}` : "Calm")}
        {current && <div>{`${capitalized(current.strength)} current to ${headingName(current.toward)}`}</div>}
      </figcaption>
    </figure>
  );
}
