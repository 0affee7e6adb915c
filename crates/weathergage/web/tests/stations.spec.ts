import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

const heroes = [
  { name: "Mara", station: "captain", bonus: 20 },
  { name: "Tobin", station: "gunner", bonus: 4 },
  { name: "Kael", station: "boarder", bonus: 20 },
];

test("the GM chooses for heroes on their turn, with typed dice, and files a plan for the next", async ({
  page,
  table,
}) => {
  await table.start(duel({ heroes }, { hp: 900 }));
  const choices = (hero: string, within = table.dock) => within.getByRole("region", { name: `${hero}’s choices` });
  await table.press(table.button(/Press her 100%/, choices("Mara")));
  await expect(table.dock).toContainText("30 ft");
  await expect(choices("Mara")).toBeHidden();

  await table.button(/Pin down/, choices("Kael")).click();
  await table.fill(page.locator("dialog"), { mark: "Captain" });
  await table.press(table.button("Give the order"));
  await expect(table.log).toContainText("Kael pins down Shark's captain.");

  await table.give("gm", "dice", { rolls: "Heroes type their own rolls" });
  await table.press(table.button(/Lay the guns 50%/, choices("Tobin")));
  await expect(table.dock).toContainText("to lay the guns");
  await table.dock.getByRole("spinbutton").fill("11");
  await page.keyboard.press("Enter");
  await expect(table.log).toContainText("Tobin lays the guns.");

  const mara = choices("Mara", await table.openSheet("Gull"));
  await table.press(table.button(/^Weave/, mara));
  await expect(mara).toContainText("Filed for her next turn: Weave.");
  await table.press(table.button("End turn"));
  await expect(table.dock).toContainText("to weave");
  expect(table.complaints).toEqual([]);
});
