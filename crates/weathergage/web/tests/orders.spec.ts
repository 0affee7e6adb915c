// Gives every kind of order by clicking, from the scripts in orders/: one file for each rule set or feature.
// A form that the engine offers and no script gives fails the test.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Scripts } from "./support/orders";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

const files = readdirSync(new URL("orders", import.meta.url));
const modules = await Promise.all(files.map((file) => import(`./orders/${file}`)));
const SCRIPTS: Scripts = Object.assign({}, ...modules.map((module) => module.default));
const given = Object.values(SCRIPTS).flatMap(({ orders }) => orders.map(({ word }) => word));

for (const [name, { scenario, orders }] of Object.entries(SCRIPTS)) {
  test(`orders are given by clicking: ${name}`, async ({ table }) => {
    await table.start(scenario);
    for (const { book, word, told, values } of orders) {
      await test.step(word, async () => {
        await table.give(book, word, values);
        await expect(table.page.getByRole("status")).toContainText(told);
      });
    }
    expect(
      [...table.offered].filter((word) => !given.includes(word)),
      "offered, but given by no script",
    ).toEqual([]);
    expect(table.offered.size).toBeGreaterThan(0);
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
