import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./support/table";

const GREATSHIP = `title = "The carrack"
rules = "stormwrack"
[house_rules]
set = "Inferno"
[[ships]]
name = "Colossus"
side = "Party"
class = "greatship"
at = [0, 0]
heading = "E"
initiative = 40
[[ships]]
name = "Wasp"
side = "Pirates"
class = "pinnace"
at = [900, 0]
heading = "E"
`;

test("a battle under a saved set of house rules is printed and exported", async ({ page, table }) => {
  await page.getByRole("link", { name: "House rules" }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("stormwrack");
  await expect(page.getByLabel("Catch fire")).toHaveAccessibleDescription(/lights a section. Default: 30./);
  await page.getByLabel("Catch fire").fill("60");
  await page.getByLabel("Keep these as a set called").fill("Inferno");
  await table.button("Save the set").click();
  await expect(table.button("Saved")).toBeVisible();

  await page.getByRole("link", { name: "Harbor" }).click();
  await table.start(GREATSHIP);
  await table.give("gm", "section", { ship: "Colossus", section: 7, hp: 33, burning: true });
  await table.button("Print and export").click();

  const pages = page.locator(".leaf");
  await expect(pages.first().locator(".print-part", { has: page.getByLabel("burning") })).toHaveText("733");
  await expect(pages.nth(2)).toContainText("A section catches on 60%");
  await expect(pages).toHaveCount(6);
  const overfull = () => pages.evaluateAll((all) => all.filter((leaf) => leaf.scrollHeight > leaf.clientHeight).length);
  await expect.poll(overfull).toBe(0);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(6);
  }

  const save = async (button: string) => {
    const [file] = await Promise.all([page.waitForEvent("download"), table.button(button).click()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  };
  const deck = await save("Deck of Wasp");
  const [, columns, rows] = deck.name.match(/(\d+)x(\d+) squares of 100 px/).map(Number);
  expect([deck.bytes.readUInt32BE(16), deck.bytes.readUInt32BE(20)]).toEqual([columns * 100, rows * 100]);
  expect(String((await save("The scenario, as it began")).bytes)).toContain("catch_fire = 60");
  expect(String((await save("Stat block of Colossus")).bytes)).toContain("| Hull sections | 240 |");
  expect(String((await save("The story, in Markdown")).bytes)).toContain("# The carrack");
});
