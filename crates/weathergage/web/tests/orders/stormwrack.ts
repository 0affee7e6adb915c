import { end, gm, type Scripts, ship } from "../support/orders";
import { duelUnder } from "../support/scenarios";

const onAMap = (gull = {}, shark = {}) =>
  duelUnder(
    { rules: "stormwrack", wind: { from: "S" } },
    { class: "dromond", crew: 200, ...gull },
    { class: "caravel", ...shark },
  );

export default {
  "Stormwrack's helm and guns": {
    scenario: onAMap({}, { hardness: 100 }),
    orders: [
      ship("rowers", /puts 80 hands to the oars/, { hands: 80 }),
      ship("propulsion", /changing to sail/),
      ship("fire", /Gull fires/, { section: 3 }),
      end,
      ship("move", /Gull sails/),
      gm("section", /section 5 of Gull/, { ship: "Gull", section: 5, burning: true }),
      ship("douse", /put out/),
    ],
  },
  "Stormwrack's gear": {
    scenario: onAMap({ speed: 0, netting: true, boat: "rowboat", diving_bell: "open" }, {}).concat(
      '\n[[ships]]\nname = "Ox"\nside = "Party"\nclass = "barge"\nat = [0, -120]\nheading = "N"\nspeed = 0\ninitiative = -30',
    ),
    orders: [
      ship("lower-bell", /10 ft down/),
      ship("cut-netting", /cut through/),
      ship("launch", /launches Gull's rowboat/),
      ship("recover", /begins to hoist/),
      ship("tow", /takes Ox in tow/),
      ship("cast-off", /slips her towline/),
      gm("commander", /now commands Ox/, { ship: "Ox", commander: "Stand" }),
      gm("commander", /now commands Gull's rowboat/, { ship: "Gull's rowboat", commander: "Stand" }),
      end,
      ship("raise-bell", /bell on deck/),
    ],
  },
  "Stormwrack without a map": {
    scenario: duelUnder(
      { rules: "stormwrack", mode: "narrative" },
      { class: "caravel", at: 0 },
      { class: "caravel", at: 30 },
    ),
    orders: [
      ship("close", /the range is 0 ft/),
      ship("ram", /Gull rams Shark/),
      end,
      ship("open", /opens from Shark/),
      end,
      ship("hold", /hold the range/),
    ],
  },
  "vying for the advantage": {
    scenario: duelUnder(
      { rules: "stormwrack", mode: "narrative" },
      { class: "caravel", at: 0, seamanship: -20 },
      { class: "caravel", at: 300, seamanship: 20 },
    ),
    orders: [ship("vie", /vie for the advantage/), ship("end", /fails to win the advantage/)],
  },
} satisfies Scripts;
