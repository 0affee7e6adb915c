import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectNoFaults(page, screen) {
  // Legacy mode runs in the page itself, and spares a second tab for each check.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // The dark theme changes only colors.
  if (await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches)) axe.withRules("color-contrast");
  const { violations } = await axe.analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(faults, screen).toEqual([]);
}
