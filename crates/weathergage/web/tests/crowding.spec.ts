import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

const ship = (index: number) =>
  `{ name = "Ship ${index}", side = "${index < 12 ? "Party" : "Pirates"}", class = "sailing-ship", heading = "N",` +
  ` at = [${Math.floor(index / 6) * 130}, ${(index % 6) * 160}] }`;
const FLEETS = `rules = "exploration-age"\nships = [${Array.from({ length: 24 }, (_, index) => ship(index))}]`;

test("in a crowd a brief label covers no other, and one that is left out comes when asked for", async ({
  page,
  table,
}) => {
  await table.start(FLEETS);
  const brief = page.locator(".label.brief");
  const covering = () =>
    brief.filter({ visible: true }).evaluateAll((labels) => {
      const boxes = labels.map((label) => label.getBoundingClientRect());
      // Places are rounded to the pixel.
      const cover = (a, b) =>
        a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
      return boxes.filter((a) => boxes.some((b) => a !== b && cover(a, b))).length;
    });
  await expect(brief.filter({ visible: true }).nth(3)).toBeVisible();
  await expect.poll(covering).toBe(0);

  const name = await brief.filter({ visible: false }).first().locator(".ship-name").textContent();
  await page.locator(".roster").getByText(name, { exact: true }).click();
  await expect(page.locator(".label").getByText(name, { exact: true })).toBeVisible();
});

test("on a small screen, a turn's steps stay in reach under five heroes' choices and the log", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.button("D&D 5e").click();
  await expect(table.button("Sail ho!")).toBeHidden();
  await table.button("All hands").click();
  await table.button("The log").click();
  await expect(page.getByRole("region", { name: "Mara’s choices" })).toBeAttached();
  await expect(table.button("End turn")).toBeInViewport({ ratio: 0.9 });
});

test("on a small screen the compass is clear of the ruler's labels and of the chart's ships", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const onTheCompass = (selector: string) =>
    page.locator(selector).evaluateAll((all) => {
      const rose = document.querySelector(".compass").getBoundingClientRect();
      const boxes = all.map((one) => one.getBoundingClientRect());
      return boxes.map((b) => b.left < rose.right && b.top < rose.bottom && b.bottom > rose.top);
    });
  await table.press(table.button("A sail to windward"));
  await expect.poll(() => onTheCompass(".label")).toEqual([false, false]);
  await page.goBack();
  await table.start(duel({}, { at: [400, -300] }));
  await expect.poll(() => onTheCompass(".sea .hull")).toEqual([false, false]);
});
