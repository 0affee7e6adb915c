import { expect } from "@playwright/test";
import { expectNoFaults } from "./support/axe";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds no fault in the harbor, the maker or the rules", async ({ page, table }) => {
      await expect(page.locator(".card").first()).toBeVisible();
      await expectNoFaults(page, "harbor");
      await page.getByRole("link", { name: "Rules", exact: true }).click();
      await page.getByRole("searchbox").fill("sinking");
      await expect(page.getByRole("article").first()).toBeVisible();
      await expectNoFaults(page, "rules");
      await page.goBack();
      await page.getByRole("link", { name: /Make a battle/ }).click();
      await table.button(/^Galley/).click();
      await page.getByText("Weapons", { exact: true }).click();
      await expectNoFaults(page, "maker");
    });

    test("axe finds no fault in a battle", async ({ page, table }) => {
      await table.start(duel());
      await table.openSheet("Gull");
      await expectNoFaults(page, "turn and sheet");
      await table.button("Close the sheet").click();
      await table.button("The GM’s orders").click();
      await expectNoFaults(page, "order book");
      await page.keyboard.press("Escape");
      await table.give("gm", "dice", { rolls: "Type every roll" });
      await table.press(table.button(/^Fire on/, table.dock));
      await expectNoFaults(page, "roll");
      await table.press(table.button("Roll the rest"));
      await table.give("ship", "strike");
      await table.button(/Gull fires/, table.log).click();
      await expectNoFaults(page, "ending and log");
    });
  });
}
