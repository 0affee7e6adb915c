import { expect } from "@playwright/test";
import { test } from "./support/table";

const DUEL = `rules = "exploration-age"
ships = [
  { name = "Gull", side = "Party", class = "sailing-ship", at = [0, 0], heading = "N", crew = 30, initiative = 20 },
  { name = "Shark", side = "Pirates", class = "sailing-ship", at = [150, 0], heading = "N", bot = "captain" },
]`;

test("the maker's odds follow the draft, and the balancer's proposal changes it", async ({ page, table }) => {
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await page.getByLabel("Rules").selectOption("southland");
  for (const _ of ["ours", "theirs"]) await table.button(/^Sailing ship/).click();
  const odds = page.getByRole("region", { name: "The odds" });
  await expect(odds.getByRole("heading", { level: 2 })).toHaveText(/even|close/);
  await table.button("Charts").click();
  await expect(odds.getByRole("img", { name: /When battles end/ })).toBeVisible();

  await table.button("Balance it").click();
  await page.getByLabel(/Should win/).fill("90");
  await page.locator(".balancer .options button").last().click({ timeout: 20_000 });
  await expect(odds.getByRole("heading", { level: 2 })).toHaveText(/Party/);
  await expect(table.button("Start the battle")).toBeEnabled();
});

test("advice is given with one click, and follows the turn", async ({ page, table }) => {
  await table.start(DUEL);
  await table.button("Advise me").click();
  const advice = page.getByRole("region", { name: "Advice" });
  await table.press(advice.getByRole("button", { name: /%.*Fire: Shark/ }).first());
  await expect(table.log).toContainText("Gull fires");
  await expect(advice.getByRole("button").first()).toBeVisible();
  expect(table.complaints).toEqual([]);
});

test("the GM's line follows the fight, and ends with its turning points", async ({ page, table }) => {
  await table.start(DUEL);
  const line = page.locator(".win-chance");
  await expect(line).toContainText(/Party \d+%/);
  await table.give("gm", "status", { ship: "Gull", status: "Struck" });
  await expect(line).toContainText("Pirates 100%");
  await expect(line.locator(".turning-points")).toContainText(/Pirates from \d+% to 100%/);
});
