import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

test("the last battle is continued, and an earlier one reopened", async ({ page, table }) => {
  for (const title of ["First", "Second"]) {
    await table.start(duel({}, {}, title));
    await table.press(table.button("End turn"));
    await page.getByRole("link", { name: "Back to the harbor" }).click();
  }
  await page.getByRole("link", { name: /Second.*Continue/ }).click();
  await expect(table.round).toHaveText("Round 2");
  await page.goBack();
  await page.getByRole("link", { name: "First" }).click();
  await expect(page.locator("h1")).toHaveText("First");
});

test("a mistaken scenario file shows the line at fault", async ({ page, table }) => {
  await table.chooseFile(duel({ class: "gally" }));
  await expect(page.getByRole("alert")).toContainText('battle.toml, line 6: class = "gally"');
  await expect(page.getByRole("alert")).toContainText("galley");
});

test("a scenario file in a legacy encoding is refused, not misread", async ({ page, table }) => {
  await table.chooseFile(duel({ name: "Mouette d'été" }), "latin1");
  await expect(page.getByRole("alert")).toContainText("save it as UTF-8");
});

test("the rules are searched, each with its basis", async ({ page, table }) => {
  await table.page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.getByRole("searchbox").fill("exploration-age.tilt");
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(page.getByRole("article")).toContainText(/From the text.*Our ruling/s);
});

test("a battle is made without a file, saved as one and started", async ({ page, table }) => {
  await page.getByRole("link", { name: /Make a battle/ }).click();
  const editor = page.getByRole("region", { name: "The ship" });
  await table.button(/^Warship/).dragTo(page.locator(".sea"), { targetPosition: { x: 500, y: 400 } });
  await editor.getByLabel("Name", { exact: true }).fill("Resolute");
  await table.drag(page.locator(".knob"), 150, 150);
  await editor.getByText("Heroes", { exact: true }).click();
  await table.button("Add a hero").click();
  await editor.getByLabel("Hero’s name").fill("Mara");
  await editor.getByText("Crew and hull").click();
  await table.fill(editor, { crew: 77 });

  await table.button(/^Longship/).click();
  await editor.getByLabel("Commanded by").selectOption({ label: "Stand bot" });
  await table.button("Close").click();
  await page.getByLabel("Title").fill("Made here");
  await page.getByText("House rules").click();
  await table.fill(page.getByRole("region", { name: "The battle" }), { from: "SW", hands_per_gun: 2 });

  await page.reload();
  const download = page.waitForEvent("download");
  await table.button("Save as a file").click();
  const saved = await readFile(await (await download).path(), "utf8");
  for (const part of ["Resolute", "Mara", "crew = 77", "hands_per_gun = 2", 'bot = "stand"'])
    expect(saved).toContain(part);

  await table.button("Start the battle").click();
  await expect(page.locator("h1")).toHaveText("Made here");
  await expect(page.locator(".compass")).toContainText("from SW");
  await expect(await table.openSheet("Resolute")).toContainText(/heading (E|10\d°).*Mara/s);
});

test("the maker shows a problem at its ship, and starts nothing until it is mended", async ({ page, table }) => {
  await page.getByRole("link", { name: /Make a battle/ }).click();
  await table.button(/^Keelboat/).click();
  await table.button(/^Sailing ship/).click();
  await page.getByText("Weapons", { exact: true }).click();
  const battery = page.getByRole("group", { name: "weapon 1" });
  await table.fill(battery, { count: 9 });
  await expect(page.locator(".label", { hasText: "Black Dog" }).locator(".label-problem")).toBeVisible();
  await expect(table.button("Start the battle")).toBeDisabled();
  await table.button("Remove this weapon", battery).click();
  await expect(table.button("Start the battle")).toBeEnabled();
});
