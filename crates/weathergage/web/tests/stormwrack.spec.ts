import { expect } from "@playwright/test";
import { duelUnder } from "./support/scenarios";
import { test } from "./support/table";

const battle = (keys, gull, shark) =>
  duelUnder({ rules: "stormwrack", wind: { from: "S" }, ...keys }, { class: "caravel", gunnery: 30, ...gull }, shark);

/** One hit from any bombard sinks her. */
const FRAIL = { class: "pinnace", section_hp: 1, hardness: 0 };

test("a press on a greatship's section fires at it, and the sheet shows the collapse and the drill", async ({
  page,
  table,
}) => {
  const greatship = { class: "greatship", section_hp: 2, hardness: 0, seaworthiness: 50 };
  await table.start(battle({}, { heavy_mounts: 6 }, greatship));
  const sheet = await table.openSheet("Shark");
  await expect(sheet.locator("[data-section]")).toHaveCount(240);
  await expect(table.button(/^Section 77:/, sheet)).toBeDisabled();
  await table.press(table.button(/^Section 200:/, sheet));
  await expect(table.button(/^Section 200: destroyed/, sheet)).toBeVisible();
  await expect(table.log).toContainText(/Shark loses sections? .*200/);

  await table.button(/^Section 15:/, sheet).click();
  await table.fill(page.locator("dialog"), { burning: true });
  await table.press(table.button("Give the order"));
  await expect(table.button(/^Section 15: .*burning/, sheet)).toBeVisible();
  await expect(await table.openSheet("Gull")).toContainText("2 swabbing");
});

test("standing orders pass a reload with no click, and the log folds it", async ({ table }) => {
  const house_rules = { reload_checks: false };
  await table.start(battle({ house_rules }, { weapons: [{ kind: "great-bombard" }] }, { class: "greatship" }));
  await table.press(table.button(/^Fire on/, table.dock));
  await table.give("ship", "standing", { fire_at_will: false });
  await expect(table.round).toHaveText("Round 11");
  await expect(table.log).toContainText(/quiet lines/);
});

test("a battle on the map is sailed and won", async ({ table }) => {
  await table.start(battle({}, {}, FRAIL));
  await table.press(table.button(/^Move/, table.dock));
  await expect(await table.playToVerdict()).toContainText("Party");
});

test("a battle without a map is closed and won", async ({ table }) => {
  await table.start(battle({ mode: "narrative" }, { at: 0 }, { ...FRAIL, at: 300 }));
  await expect(await table.playToVerdict([/^Close/, /^Fire on/, "End turn"])).toContainText("Party");
  await expect(table.log).toContainText("Gull has the advantage");
});
