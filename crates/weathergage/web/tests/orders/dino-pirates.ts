import { brigandines } from "../support/dino-pirates";
import { end, gm, type Scripts, ship } from "../support/orders";

export default {
  "Dino-Pirates' sailing and gunnery": {
    scenario: brigandines({ heroes: [{ name: "Mei", station: "captain", bonus: 20 }] }, { toughness: 60 }),
    orders: [
      ship("speech", /Mei/),
      ship("lay", /Mei lays Gull's guns/),
      ship("fire", /at Shark's rigging/, { aim: "Rigging" }),
      ship("hold-fire", /Gull holds her fire/),
      ship("move", /Gull sails 50 ft/),
      end,
      ship("anchor", /drops anchor/),
      end,
      ship("weigh", /weighs anchor/),
      gm("mark", /marks 2 of 2 Wounded on Gull's hull/, { ship: "Gull", track: "Hull", result: "Wounded", boxes: 2 }),
      gm("set", /leak/i, { ship: "Gull", stat: "Leak (2 is major)", value: 1 }),
      ship("carpenter", /sets her carpenter to the leak/),
      gm("harm", /Shark is struck by .* \+9 damage/, { ship: "Shark", amount: 9 }),
    ],
  },
} satisfies Scripts;
