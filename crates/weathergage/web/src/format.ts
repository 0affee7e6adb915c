const COMPASS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split(" ");

export const compassPoints = COMPASS.map((name, index) => ({ name, degrees: index * 22.5 }));

export const headingName = (degrees: number) =>
  compassPoints.find((point) => point.degrees === degrees)?.name ?? `${Math.round(degrees)}°`;

// Halves go to the even figure, so that two chances never add up to 101%.
const PERCENT = new Intl.NumberFormat("en", { style: "percent", roundingMode: "halfEven", signDisplay: "negative" });

export const percent = (share: number) => PERCENT.format(share);

export const number = (value: number) => value.toLocaleString("en");

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const dateAndTime = (unixSeconds: number) =>
  new Date(unixSeconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Joins the class names that apply. */
export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

/** 0, 1, ... up to but not including `count`. */
export const range = (count: number) => Array.from({ length: count }, (_, index) => index);
