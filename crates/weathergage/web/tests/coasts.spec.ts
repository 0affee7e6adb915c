import { expect } from "@playwright/test";
import { test } from "./support/table";

const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

test("a coast is drawn over a map, and the GM plays a monster in a battle that a goal decides", async ({
  page,
  table,
}) => {
  await page.getByRole("link", { name: /Make a battle/ }).click();
  const settings = page.getByRole("region", { name: "The battle" });
  const chooseMap = (buffer: Buffer) =>
    settings.locator("[type=file]").setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
  await chooseMap(Buffer.from("not a picture"));
  await expect(page.getByRole("alert")).toContainText("not a PNG, JPEG or WebP image");

  await table.button("Draw land").click();
  for (const [x, y] of [
    [600, 130],
    [760, 210],
    [760, 130],
    [600, 210],
    [600, 130],
  ])
    await page.mouse.click(x, y);
  await expect(page.getByRole("alert").filter({ hasText: "The shore crosses itself" })).toBeVisible();
  await table.button("Remove this land").click();
  await table.button("Draw land").click();
  await table.button("Add a round one").click();
  await settings.getByLabel("Land’s name").fill("Egg Island");
  await chooseMap(Buffer.from(ONE_PIXEL, "base64"));
  await table.fill(settings, { width: 900 });

  await table.button(/^Warship/).click();
  await table.button(/^Sea serpent/).click();
  await page.getByLabel("Commanded by").selectOption({ label: "A person" });
  await table.button("Close").click();
  await table.button("Add a goal").click();
  await table.fill(settings.getByRole("group", { name: "Goal 1" }), { kind: "Hold out", rounds: 1 });
  await table.button("Start the battle").click();

  await expect(page.getByRole("list", { name: "Goals" })).toContainText("Party: Hold out for 1 round");
  await expect(page.locator(".sea .monster.serpent")).toBeVisible();
  await expect(page.locator(".sea .lettering")).toContainText("Egg Island");
  const image = await page.request.get(new URL(await page.locator(".sea image").getAttribute("href"), page.url()).href);
  expect(image.headers()["content-type"]).toBe("image/png");

  for (let turn = 0; turn < 2; turn++) {
    if ((await table.dock.innerText()).includes("Sea serpent's turn")) await table.playTurn([/^Move/, "Dive"]);
    await table.press(table.button("End turn", table.dock));
  }
  await expect(table.log).toContainText(/Sea serpent swims 60 ft.*Sea serpent dives/s);
  await expect(page.locator(".ending")).toContainText("Party held out for 1 round.");
});
