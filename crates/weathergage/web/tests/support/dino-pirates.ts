import { duelUnder } from "./scenarios";

/** Two brigandines, with the wind fair for their heading. */
export const brigandines = (gull = {}, shark = {}) =>
  duelUnder(
    { rules: "dino-pirates", wind: { from: "SSW" } },
    { class: "brigandine", crew: 60, ...gull },
    { class: "brigandine", will: 20, ...shark },
  );
