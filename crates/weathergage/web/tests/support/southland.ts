import { duelUnder } from "./scenarios";

/** The usual duel under Southland's rules, so many levels apart. */
export const onTheRuler = (range: number, gull = {}, shark = {}) =>
  duelUnder({ rules: "southland" }, { at: 0, ...gull }, { at: range, ...shark });
