import { expect } from "@playwright/test";
import { duelUnder } from "./support/scenarios";
import { test } from "./support/table";

const STOUT = { hp: 100_000, crew: 5000, homebrew: true, bot: "stand" };

test("a long log is fetched from its end, a stretch at a time, and its replay from the start", async ({
  page,
  table,
}) => {
  await table.start(duelUnder({ rules: "exploration-age", round_limit: 150 }, STOUT, STOUT));
  await table.press(table.button("Play to the end"));
  await expect(table.log).toContainText("Round 150");

  const earlier = table.button("Show earlier lines");
  const fetched = page.waitForResponse(/log-before/);
  await expect(async () => {
    await earlier.click({ timeout: 500 }).catch(() => {});
    await expect(earlier).toBeHidden({ timeout: 100 });
  }).toPass({ intervals: [0] });
  expect((await fetched).ok()).toBe(true);
  const rounds = await table.log.getByRole("heading", { level: 3 }).allTextContents();
  expect(rounds.filter((round) => round !== "Opening")).toEqual(
    Array.from({ length: 150 }, (_, index) => `Round ${index + 1}`),
  );

  await page.reload();
  await table.button("Replay").click();
  await page.getByRole("slider").fill("5");
  await expect(table.log).toContainText("Round 1");
  await expect(table.log).not.toContainText("Round 150");
});
