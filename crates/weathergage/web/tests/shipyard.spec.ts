import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./support/table";

const fixture = (name: string) => resolve(import.meta.dirname, "../../../shipyard/tests/import/fixtures", name);

test("a ship is designed, another is imported, and one fights the other", async ({ page, table }) => {
  await page.getByRole("link", { name: "Shipyard" }).click();
  await page.getByRole("link", { name: /Design a ship/ }).click();
  const design = page.getByRole("region", { name: "Her design" });
  const survey = page.getByRole("region", { name: "The ship" });
  await design.getByLabel("Name", { exact: true }).fill("Nemesis");
  await table.fill(design, { length: 120, beam: 30 });
  await expect(survey).toContainText(/189 hp.*Hull18,000/s);

  const battery = design.getByRole("group", { name: "weapon 2" });
  await battery.getByText("Its figures").click();
  await battery.getByLabel("Its own name").fill("thunderer");
  await table.fill(battery, { count: 7, damage: "40d10", attack: 30 });
  await expect(survey).toContainText("7 weapons in her starboard arc");
  await expect(table.button("Keep her")).toBeDisabled();
  await survey.getByLabel("she is homebrew").check();
  await expect(page.getByRole("region", { name: "The odds" })).toContainText("battles played");
  await table.button("Keep her").click();

  await page.getByLabel("Import a file").setInputFiles(fixture("foundry-vehicle.json"));
  const review = page.getByRole("dialog");
  await expect(review.getByRole("list", { name: "Read" })).toContainText("Hit points 240");
  await expect(review.getByRole("list", { name: "Assumed" })).toContainText("Masts");
  await expect(review.getByRole("list", { name: "Left out" })).toContainText("Brandy");
  await table.button("Keep Red Heron").click();
  await expect(table.button("Remove Red Heron")).toBeVisible();

  await page.getByRole("link", { name: "Harbor" }).click();
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await table.button(/^Nemesis/).click();
  await table.button(/^Red Heron/).click();
  await table.button("Start the battle").click();
  await table.settled();
  await expect(await table.playToVerdict([/^Fire on/, "End turn"])).toContainText("Party");
  await expect(table.log).toContainText("Black Dog");
});

test("a paste is kept only when asked, and a design is shared, removed and brought back", async ({ page, table }) => {
  await page.getByRole("link", { name: "Shipyard" }).click();
  const paste = (text: string) =>
    page.getByLabel("Paste").evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  await page.getByRole("region", { name: "Your heroes" }).waitFor();
  await paste("A shopping list");
  await expect(page.getByRole("alert")).toContainText("No ship or hero was found");
  await table.button("Close").click();

  await paste("Name\tHP\n<b>Yawl</b>\t80\nHoy\t60\n");
  await page.getByRole("checkbox", { name: "Hoy" }).uncheck();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await table.button("Keep <b>Yawl</b>").click();
  await expect(page.locator(".shelved strong")).toHaveText(["<b>Yawl</b>"]);

  const download = page.waitForEvent("download");
  await table.button(/as a file$/).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("hp = 80");
  await table.button(/^Remove/).click();
  await expect(page.locator(".shelved")).toHaveCount(0);
  await table.button("Undo").click();
  await expect(page.locator(".shelved")).toContainText("80 hp");
});

test("a dropped character becomes a hero, with a bonus for each station in the maker", async ({ page, table }) => {
  await page.getByRole("link", { name: "Shipyard" }).click();
  await page.getByRole("region", { name: "Your heroes" }).waitFor();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const carried = new DataTransfer();
      carried.items.add(new File([text], "ysolde.json"));
      return carried;
    },
    await readFile(fixture("foundry-character.json"), "utf8"),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await table.button("Keep Ysolde Marrow").click();
  await expect(page.getByRole("region", { name: "Your heroes" })).toContainText("level 5");

  await page.getByRole("link", { name: "Harbor" }).click();
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await table.button(/^Warship/).click();
  await expect(page.locator("#kept-heroes option")).toHaveCount(1);
  await page.getByText("Heroes", { exact: true }).click();
  await table.button("Add a hero").click();
  const hero = page.getByRole("group", { name: "hero 1" });
  await expect(hero.getByLabel("Hero’s name")).toHaveValue("Ysolde Marrow");
  await table.fill(hero, { station: "Lookout" });
  await expect(hero.getByLabel("Bonus")).toHaveValue("8");
});

test("a design that is far down a long shelf is found, in the shipyard and in the maker", async ({ page, table }) => {
  await page.getByRole("link", { name: "Shipyard" }).click();
  const rows = Array.from({ length: 60 }, (_, index) => `Hoy ${index},60\n`);
  const buffer = Buffer.from(`Name,HP\n${rows.join("")}Zephyr,77\n`);
  await page.getByLabel("Import a file").setInputFiles({ name: "ships.csv", mimeType: "text/csv", buffer });
  await table.button(/^Keep/).click();
  const shelved = page.locator(".shelved strong");
  await expect(shelved).toHaveCount(24);
  await table.button("Show more of the other 37").click();
  await expect(shelved).toHaveCount(48);
  await page.getByLabel("Find a design").fill("zeph");
  await expect(shelved).toHaveText(["Zephyr"]);

  await page.getByRole("link", { name: "Harbor" }).click();
  await page.getByRole("link", { name: /Make a battle/ }).click();
  for (const name of ["Zephyr", "Warship"]) {
    await page.getByLabel("Find a ship").fill(name);
    await table.button(new RegExp(`^${name}`)).click();
  }
  // The draft still knows her class, though no search has found it.
  await page.reload();
  await page.locator(".label", { hasText: "Kestrel" }).click();
  await expect(page.locator('.sidebar [name="hp"]')).toHaveAttribute("placeholder", "77");
});
