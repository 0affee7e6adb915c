import { type Scripts, ship } from "../support/orders";
import { duel } from "../support/scenarios";

export default {
  "heroes' usual choices": {
    scenario: duel({ heroes: [{ name: "Tobin", station: "gunner", bonus: 20 }] }),
    orders: [ship("usual", /Tobin lays the guns/)],
  },
} satisfies Scripts;
