import { expect } from "@playwright/test";
import { brigandines } from "./support/dino-pirates";
import { test, USUAL_TURN } from "./support/table";

test("a battle of Dino-Pirates is played to the verdict, its reloads under standing orders", async ({ table }) => {
  await table.start(brigandines({ quality: "expert", commander: 4, anchored: true }, { will: -5, toughness: 13 }));
  await expect(table.button(/^Fire on Shark/, table.dock).first()).toHaveAccessibleName(/Hurt \d+%.*Wounded \d+%/);
  const ending = table.page.locator(".ending");
  while (!(await ending.isVisible()))
    await table.give("ship", "standing", { rounds: 100, hold_course: false, through_hits: true });
  await expect(ending.getByRole("heading")).toContainText("Victory for Party");
  await expect(table.log).toContainText("Gull fires 10 medium cannon at Shark");
  expect(table.complaints).toEqual([]);
});

test("the sheet shows each arc's reload, and the GM marks and clears the tracks", async ({ table }) => {
  await table.start(brigandines({}, { toughness: 60 }));
  await table.playTurn(USUAL_TURN.slice(0, 1));
  const sheet = await table.openSheet("Gull");
  await expect(sheet.getByRole("listitem").filter({ hasText: /^Starboard/ })).toContainText("ready in 10 rounds");
  await table.press(sheet.getByLabel("Hull Wounded 2"));
  await expect(sheet.getByLabel("Hull Wounded 1")).toBeChecked();
  await expect(sheet).toContainText("Toughness +11");
  await table.press(sheet.getByLabel("Hull Wounded 2"));
  await expect(sheet).toContainText("Toughness +12");
});

test("held fire interrupts a move as the enemy comes under the guns", async ({ table }) => {
  await table.start(brigandines({}, { at: [150, 200], toughness: 60 }));
  await table.playTurn(["Hold fire", /^Move/]);
  await expect(table.dock).toContainText("held guns bear");
  await table.playTurn([/^Fire on Shark/]);
  await expect(table.log).toContainText("Gull fires");
  await expect(table.dock).toContainText("Gull's turn");
});
