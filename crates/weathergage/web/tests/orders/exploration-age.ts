import { end, gm, type Scripts, ship } from "../support/orders";
import { duel } from "../support/scenarios";

export default {
  "sailing and gunnery": {
    scenario: duel({}, { at: [100, 0], hp: 900 }),
    orders: [
      ship("fire", /Gull fires/),
      ship("move", /Gull/),
      ship("small-arms", /small arms/, { groups: 1 }),
      end,
      ship("load", /Gull/),
      ship("anchor", /drops anchor/),
      end,
      ship("weigh", /weighs anchor/),
      ship("flee", /runs for it/),
      ship("rally", /turns to fight/),
      ship("standing", /standing orders have run out/, { rounds: 2, through_hits: true }),
      ship("strike", /Victory for Pirates/),
      gm("play-on", /The GM plays on/),
    ],
  },
  oars: { scenario: duel({ class: "longship" }), orders: [ship("propulsion", /13 hands to the oars/)] },
  flight: { scenario: duel({ class: "airship" }), orders: [ship("climb", /Gull climbs/)] },
  "grappling and boarding": {
    scenario: duel({}, { at: [40, 0], crew: 60 }),
    orders: [
      ship("grapple", /Gull grapples Shark/),
      ship("board", /sends 20 hands/, { hands: 20 }),
      ship("recall", /back aboard/),
      end,
      ship("break-free", /breaks free/),
      end,
      ship("fend-off", /fends off/),
      gm("lash", /lashed together/, { ship: "Gull", other: "Shark" }),
      ship("board", /sends 10 hands/, { hands: 10 }),
      gm("boarding-outcome", /Shark is taken/, { outcome: "Ship taken" }),
      gm("aftermath", /boats are in/),
    ],
  },
  "a round of boarding": {
    scenario: duel({}, { at: [40, 0] }),
    orders: [ship("grapple", /grapples/), ship("board", /sends/), end, ship("fight", /boarders/)],
  },
  "spells and sinking": {
    scenario: duel({ hp: 900 }),
    orders: [
      ...["fireball", "lightning", "cold", "wave"].map((word) => gm(word, /Gull/, { ship: "Gull" })),
      gm("rain", /Gull/, { ship: "Gull" }),
      ...["gust", "push"].map((word) => gm(word, /Shark/, { ship: "Shark", toward: "E" })),
      gm("slow", /slowed by 15 ft/, { ship: "Shark", feet: 15 }),
      gm("hold", /held fast for 3 turns/, { ship: "Shark", turns: 3 }),
      gm("square", /lights a square of Gull/, { ship: "Gull", along: 3 }),
      ship("douse", /put out/),
      gm("harm", /Gull is sinking/, { ship: "Gull", amount: 900, magical: true }),
    ],
  },
  "taking to the boats": {
    scenario: `house_rules.sinking_ships_fight = true\n${duel()}`,
    orders: [gm("set", /Gull is sinking/, { ship: "Gull", stat: "Hit points", value: 0 }), ship("abandon", /boats/)],
  },
  "the GM's edits": {
    scenario: duel({}, { bot: "person" }),
    orders: [
      gm("set", /7/, { ship: "Gull", stat: "Gunnery", value: 7 }),
      gm("place", /places Shark at 203, 0, heading SW/, { ship: "Shark", x: 203, heading: "SW" }),
      gm("add", /Orca joins the battle, for Navy/, { name: "Orca", class: "Galley", side: "Navy", x: 2000 }),
      gm("remove", /Orca is taken out of the water/, { ship: "Orca" }),
      gm("wind", /strong wind from SE/, { from: "SE", strength: "Strong" }),
      gm("dice", /Heroes type their own dice/, { rolls: "Heroes type their own rolls" }),
      ship("standing", /./),
      gm("belay", /belayed/),
      gm("hide", /hides Shark/, { ship: "Shark" }),
      gm("commander", /stand bot now commands Shark/, { ship: "Shark", commander: "Stand" }),
      gm("status", /Shark strikes her colors/, { ship: "Shark", status: "Struck" }),
    ],
  },
} satisfies Scripts;
