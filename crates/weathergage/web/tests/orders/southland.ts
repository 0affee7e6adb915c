import { end, gm, type Scripts, ship } from "../support/orders";
import { onTheRuler } from "../support/southland";

const SURE_HANDS = { crew_sailing: 20, acrobatics: 20 };

export default {
  "Southland's ranges and damage control": {
    scenario: onTheRuler(3, { class: "longship", anchored: true, ...SURE_HANDS }, { shp: 900 }),
    orders: [
      ship("weigh", /weighs anchor/),
      ship("fire", /Gull fires .* at Shark's sails/, { aim: "Sails" }),
      end,
      ship("close", /lies at Medium range/),
      ship("oars", /ships her oars/),
      gm("trouble", /holed/, { ship: "Gull", danger: "Leak" }),
      ship("patch", /leak patched/),
      gm("trouble", /catches fire/, { ship: "Gull", danger: "Fire" }),
      ship("douse", /needs 2 hands more/, { hands: 2 }),
      end,
      ship("open", /lies at Long range/),
      end,
      ship("hold", /holds her place/),
    ],
  },
  "Southland's evasion": { scenario: onTheRuler(5), orders: [ship("evade", /Gull/)] },
  "Southland's close action": {
    scenario: onTheRuler(0, { class: "warship", ...SURE_HANDS }, { shp: 900, crew: 200 }),
    orders: [
      ship("grapple", /makes fast to Shark with 5 grapples/, { hands: 5 }),
      ship("swing", /with 6 across/, { hands: 6 }),
      ship("recall", /back aboard/),
      ship("cut", /cuts herself free/),
      end,
      ship("ram", /Gull rams Shark/),
    ],
  },
} satisfies Scripts;
