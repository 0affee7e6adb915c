import { expect } from "@playwright/test";
import { type Table, test } from "./support/table";

const FIRST_FIGHT = `title = "Off the point"
rules = "exploration-age"
ships = [
  { name = "Gull", side = "Party", class = "warship", at = [0, 0], heading = "N", keep = true, seamanship = 30 },
  { name = "Shark", side = "Pirates", class = "sailing-ship", at = [150, 0], heading = "N", bot = "stand", crew = 30 },
]`;

const settled = ({ page }: Table) => expect(page.locator(".quay")).toHaveAttribute("aria-busy", "false");

/** Opens an order's form from its button, and fills it in. */
async function fill(table: Table, button: string, values = {}) {
  await table.button(button).click();
  const dialog = table.page.locator("dialog");
  await table.fill(dialog, values);
  return dialog;
}

async function give(table: Table, button: string, values = {}) {
  const dialog = await fill(table, button, values);
  await dialog.locator("[type=submit]").click();
  await expect(dialog).toBeHidden();
  await settled(table);
}

test("a ship fights, is partly repaired, sails, and meets a monster among islands with her damage still there", async ({
  table,
  page,
}) => {
  await table.start(FIRST_FIGHT);
  await table.playToVerdict([/^Fire on/, "End turn"]);
  await page.getByRole("link", { name: "To the fleet" }).click();
  const gull = page.getByRole("region", { name: "Gull", exact: true });
  const [, lost, full] = (await gull.innerText()).match(/(\d+) of (\d+) hit points lost/).map(Number);
  expect(lost).toBeGreaterThan(10);

  await give(table, "Set the purse", { gp: 50 });
  const overdrawn = await fill(table, "Repair");
  await expect(overdrawn).toContainText(`That costs ${lost * 5} gp, and the purse holds 50 gp`);
  await page.keyboard.press("Escape");
  await give(table, "Repair", { budget: 50 });
  await expect(gull).toContainText(`${lost - 10} of ${full} hit points lost`);
  await expect(table.button("0 gp")).toBeVisible();

  const plan = await fill(table, "Set out on a voyage", { miles: 900, encounters: 0, destination: "Tortuga" });
  await expect(plan).toContainText(/Likely to take\s*\d+ days/);
  await plan.locator("[type=submit]").click();
  await table.button("Sail a day").click();
  const voyage = page.getByRole("region", { name: "The voyage" });
  await expect(voyage).toContainText("1 day out");
  const wind = await voyage.locator("figcaption").textContent();
  await give(table, "Call an encounter", { encounter: "A serpent among the islands" });
  await table.button("Engage").click();

  await table.settled();
  await expect(page.locator(".compass figcaption")).toHaveText(wind);
  await expect(page.locator(".roster")).toContainText("Old Coil");
  await expect(page.locator("main.battle")).toContainText("Gannet Rock");
  await expect(await table.openSheet("Gull")).toContainText(`${full - lost + 10}/${full} hp`);

  // The first battle is sealed by now.
  await page.goto(page.url().replace(/battles\/2/, "battles/1"));
  await expect(page.locator(".reckoning")).toContainText("opens a copy");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("heading", { name: "Off the point (a copy)" })).toBeVisible();
});

test("a ship is kept from the maker, and taken from the fleet into another battle", async ({ table, page }) => {
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("stormwrack");
  await table.button(/^Caravel/).click();
  await page.getByRole("checkbox", { name: "Keep" }).check();
  await table.button(/^Cog/).click();
  await table.button("Start the battle").click();
  await expect(table.dock).toContainText("Kestrel's turn");
  await expect(table.dock).not.toContainText("Head to wind");
  await table.give("gm", "status", { ship: "Black Dog", status: "Struck" });

  await page.getByRole("link", { name: "Return to the harbor" }).click();
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("southland");
  await page.goBack();
  await page.getByRole("link", { name: "Fleet" }).click();
  await table.button("Take her into battle", page.getByRole("region", { name: "Kestrel" })).click();
  await expect(page.locator(".cartouche")).toContainText("Stormwrack");
  await expect(page.locator(".label .ship-name")).toHaveText(["Kestrel"]);
});

test("a campaign is backed up, another begun, and the first opened again from the harbor", async ({ table, page }) => {
  await table.start(FIRST_FIGHT);
  await page.goto(page.url().replace(/#.*/, "#/"));
  const shelf = page.locator(".campaigns");
  await shelf.locator("summary").click();
  await table.button("Back up").click();
  await expect(shelf.getByRole("listitem")).toHaveCount(2);
  await shelf.getByRole("textbox").fill("The frozen sea");
  await table.button("Begin it").click();
  await expect(shelf.locator("summary")).toContainText("The frozen sea");
  await expect(page.locator(".latest")).toBeHidden();
  await shelf.locator("summary").click();
  await table.button("Open campaign").click();
  await expect(page.locator(".latest")).toContainText("Off the point");
});
