// Gives every kind of order by clicking. A form that the engine offers and no script below gives fails the test.
import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

/** An order, its fields, and what the log must then end with. */
const ship = (word, told, values = {}) => ({ book: "ship", word, told, values });
const gm = (word, told, values = {}) => ({ book: "gm", word, told, values });
const end = ship("end", /./);

const SCRIPTS = {
  "sailing and gunnery": {
    scenario: duel({}, { at: [100, 0], hp: 900 }),
    orders: [
      ship("fire", /Gull fires/),
      ship("move", /Gull/),
      ship("small-arms", /small arms/, { groups: 1 }),
      ship("load", /Gull/),
      end,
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
  oars: { scenario: duel({ class: "longship" }), orders: [ship("propulsion", /sail/)] },
  flight: { scenario: duel({ class: "airship" }), orders: [ship("climb", /Gull climbs/)] },
  "grappling and boarding": {
    scenario: duel({}, { at: [40, 0], crew: 60 }),
    orders: [
      ship("grapple", /Gull grapples Shark/),
      ship("board", /sends 20 hands/, { hands: 20 }),
      end,
      ship("fight", /boarders lose/),
      ship("recall", /back aboard/),
      ship("break-free", /breaks free/),
      end,
      ship("fend-off", /fends off/),
      gm("lash", /lashed together/, { ship: "Gull", other: "Shark" }),
      ship("board", /sends 10 hands/, { hands: 10 }),
      gm("boarding-outcome", /Shark is taken/, { outcome: "Taken" }),
      gm("aftermath", /boats are in/),
    ],
  },
  "spells and sinking": {
    scenario: duel({ hp: 900 }),
    orders: [
      ...["fireball", "lightning", "cold", "wave"].map((word) => gm(word, /Gull/, { ship: "Gull" })),
      gm("rain", /Gull/, { ship: "Gull" }),
      ...["gust", "push"].map((word) => gm(word, /Shark/, { ship: "Shark", toward: "E" })),
      gm("slow", /slowed by 15 ft/, { ship: "Shark", feet: 15 }),
      gm("hold", /held fast for 3 turns/, { ship: "Shark", turns: 3 }),
      gm("harm", /Victory for Pirates/, { ship: "Gull", amount: 900, magical: true }),
    ],
  },
  "the GM's edits": {
    scenario: duel({}, { bot: "person" }),
    orders: [
      gm("set", /7/, { ship: "Gull", stat: "Gunnery", value: 7 }),
      gm("place", /places Shark at 203, 0, heading SW/, { ship: "Shark", x: 203, heading: "SW" }),
      gm("wind", /strong wind from SE/, { from: "SE", strength: "Strong" }),
      gm("dice", /Heroes type their own dice/, { rolls: "Heroes type their own rolls" }),
      ship("standing", /./),
      gm("belay", /belayed/),
      gm("hide", /hides Shark/, { ship: "Shark" }),
      gm("commander", /stand bot now commands Shark/, { ship: "Shark", commander: "Stand" }),
      gm("status", /Shark strikes her colors/, { ship: "Shark", status: "Struck" }),
    ],
  },
};

const given = Object.values(SCRIPTS).flatMap(({ orders }) => orders.map(({ word }) => word));

for (const [name, { scenario, orders }] of Object.entries(SCRIPTS)) {
  test(`orders are given by clicking: ${name}`, async ({ table }) => {
    await table.start(scenario);
    for (const { book, word, told, values } of orders) {
      await test.step(word, async () => {
        await table.give(book, word, values);
        if (told) await expect(table.page.getByRole("status")).toContainText(told);
      });
    }
    expect(
      [...table.offered].filter((word) => !given.includes(word)),
      "offered, but given by no script",
    ).toEqual([]);
    expect(table.offered).toContain("end");
  });
}

test("an order that cannot be given says why", async ({ page, table }) => {
  await table.start(duel());
  await table.button("All orders").click();
  await table.button("Grapple (not now)").click();
  await expect(page.locator("dialog .problem")).toContainText("30 ft");
  await expect(table.button("Give the order")).toBeHidden();
});

test("a refused order keeps its form open with the reason", async ({ page, table }) => {
  await table.start(duel());
  await table.button("The GM’s orders").click();
  await table.button("Place a ship").click();
  await table.fill(page.locator("dialog"), { ship: "Shark", x: 5 });
  await table.press(table.button("Give the order"));
  await expect(page.getByRole("alert")).toContainText("Shark would overlap Gull");
  await expect(page.getByLabel("East")).toHaveValue("5");
});
