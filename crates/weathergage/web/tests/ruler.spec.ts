import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { onTheRuler } from "./support/southland";
import { test } from "./support/table";

const hullOf = (page, ship: number) => page.locator(`.ruler [data-ship="${ship}"] .timber`);

test("a battle on the ruler is played from the harbor to its verdict and replayed", async ({ page, table }) => {
  await table.button("Sail ho!").click();
  await expect(page.getByRole("region", { name: "The range ruler" })).toContainText("Very Long");
  const turn = [/^Send a party/, /^Fire on/, /^Close/, /^Fire on/, "End turn", "Roll the boarding"];
  await expect(await table.playToVerdict(turn)).toContainText("Hull left, by round");
  await table.button("Replay").click();
  await table.button("Pause").click();
  await page.getByRole("slider", { name: "Step" }).press("Home");
  await expect(page.locator(".ruler").getByRole("img", { name: "hull 100%" })).toHaveCount(2);
});

test("each course says where it leads, or why it cannot be taken", async ({ page, table }) => {
  await table.start(onTheRuler(1));
  await expect(page.getByRole("list", { name: /reach of Gull/ })).toContainText("6 ballistae: Close to Long");
  await expect(table.button(/^Open/, table.dock)).toContainText(/Shark at Medium range.*Then 55% on Shark/);
  await table.press(table.button(/^Close/, table.dock));
  await table.press(table.button("End turn"));
  await expect(table.dock.locator(".unavailable")).toContainText("Shark is at Close already");
});

test("a leak counts down in plain view until a party is sent", async ({ page, table }) => {
  await table.start(onTheRuler(2, { crew_sailing: 20 }));
  await table.give("gm", "trouble", { ship: "Gull", danger: "Leak" });
  await table.press(table.button("End turn"));
  await expect(page.locator(".ruler").getByRole("img", { name: "Leak 1: 3 rounds left" })).toBeVisible();
  await expect(table.dock).toContainText("It floods her at the end of round 4");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await table.press(table.button("Send a party: Leak 1"));
  await expect(table.log).toContainText("Gull has a leak patched");
  await expect(page.getByRole("img", { name: /Leak 1/ })).toHaveCount(0);
});

test("a battle is made on the ruler, where the maker and the GM drag ships", async ({ page, table }) => {
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("southland");
  await table.button(/^Longboat/).click();
  await table.button(/^Longboat/).click();
  await page.getByRole("combobox", { name: /Command/ }).selectOption({ index: 0 });
  const level = (await page.locator(".ruler").boundingBox()).width / 5.6;
  await table.drag(hullOf(page, 1), -level, 0);
  await table.button("Start the battle").click();
  await expect(table.dock.locator(".budget")).toContainText("at Long range");

  await table.button("Place her by dragging", await table.openSheet("Kestrel")).click();
  await table.drag(hullOf(page, 0), (await page.locator(".ruler").boundingBox()).width / 5.6, 0);
  await expect(table.dock.locator(".budget")).toContainText("at Medium range");
});
