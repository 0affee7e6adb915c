import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

test("a battle is played from the harbor to the verdict, with a reload in the middle", async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.button("First blood").click();
  await expect(page.locator(".hint")).toBeVisible();

  await table.playTurn();
  await expect(table.round).toHaveText("Round 2");
  const before = await table.log.innerText();
  await page.reload();
  await expect(table.log).toHaveText(before, { useInnerText: true });

  const ending = await table.playToVerdict();
  await expect(ending.getByRole("heading")).toContainText("Victory for");
  await expect(ending.getByRole("row")).toHaveCount(3);
  await expect(table.log).toContainText("fires");

  await page.getByRole("link", { name: "Return to the harbor" }).click();
  await expect(page.locator(".latest")).toContainText("Victory for");
  expect(table.complaints).toEqual([]);
});

test("the ghost snaps to a legal move and shows what it could hit from there", async ({ page, table }) => {
  await table.start(duel({}, { at: [0, 250] }));
  const move = table.button(/^Move/, table.dock);
  await expect(table.button(/^Fire on/)).toHaveCount(0);
  await table.drag(page.locator(".ghost .knob"), -260, 110);
  await expect(move).toContainText("90° to port");
  await expect(page.locator(".label-preview")).toContainText("70%");
  await table.press(move);
  await table.press(table.button(/^Fire on Shark: .*70% to hit/));
  await expect(table.log).toContainText(/Gull fires/);
  await expect(page.locator(".hint")).toBeHidden();
});

test("a ship with no shot brings her guns to bear, fires and ends her turn in three clicks", async ({ table }) => {
  await table.start(duel({}, { at: [0, 250] }));
  for (const name of [/^Bring the guns to bear/, /^Fire on/, "End turn"])
    await table.press(table.button(name, table.dock));
  await expect(table.log).toContainText("Gull fires");
  await expect(table.round).toHaveText("Round 2");
});

test("on a phone the latest news shows above the orders", async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.start(duel());
  await table.playTurn();
  await expect(table.log).toBeHidden();
  await expect(table.dock.getByText(/Gull fires/)).toBeInViewport();
  await expect(table.button("End turn")).toBeInViewport({ ratio: 1 });
});

test("a turn is played with the keyboard alone", async ({ page, table }) => {
  await table.start(duel());
  for (const key of ["f", "d", "m", "e"]) {
    await page.keyboard.press(key);
    await table.settled();
  }
  await expect(table.log).toContainText(/Gull fires.*starboard/s);
  await expect(table.round).toHaveText("Round 2");
});

test("the chart zooms and pans, and comes back to the ships", async ({ page, table }) => {
  await table.start(duel());
  const gull = page.locator('[data-ship="0"]');
  const framed = await gull.boundingBox();
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 2000);
  await expect(gull.locator(".marker")).toBeVisible();
  await table.button("Show every ship").click();
  await expect.poll(async () => (await gull.boundingBox()).height).toBeCloseTo(framed.height, -1);
  const { x } = await gull.boundingBox();
  await page.locator(".sea").press("ArrowLeft");
  await expect.poll(async () => (await gull.boundingBox()).x).toBeCloseTo(x + 60);
});

test("a line of the log opens to its dice and rule, and is announced", async ({ page, table }) => {
  await table.start(duel());
  await table.press(table.button(/^Fire on/, table.dock));
  await expect(page.getByRole("status")).toContainText("Gull fires");
  await table.button(/Gull fires/, table.log).click();
  await expect(table.log.locator(".log-account")).toContainText(/d20 \d+/);
  await expect(table.log.locator(".rule-note").first()).toContainText(/From the|Our ruling/);
});

test("undo, redo and rewind take orders back and give them again", async ({ table }) => {
  await table.start(duel());
  await table.press(table.button(/^Fire on/, table.dock));
  const volley = table.button(/Gull fires/, table.log);
  const told = await volley.innerText();
  await table.press(table.button("Undo"));
  await expect(volley).toBeHidden();
  await table.press(table.button("Redo"));
  await expect(volley).toHaveText(told);

  await table.press(table.button("End turn"));
  await expect(table.round).toHaveText("Round 2");
  await volley.click();
  await table.press(table.button("Rewind to before this"));
  await expect(table.round).toHaveText("Round 1");
  await expect(volley).toBeHidden();
});

test("typed dice decide a shot, and a pending roll survives a reload", async ({ page, table }) => {
  await table.start(duel({ heroes: [{ name: "Mara", station: "gunner", bonus: 2 }] }));
  await table.button("Roll your own dice").click();
  await table.fill(page.locator("dialog"), { rolls: "Type every roll" });
  await table.press(table.button("Give the order"));
  await table.press(table.button(/^Fire on/, table.dock));

  const prompt = page.getByRole("dialog", { name: /Mara.*to hit Shark/ });
  await page.reload();
  await prompt.getByLabel("Your roll").fill("21");
  await table.press(table.button("Enter"));
  await prompt.getByLabel("Your roll").fill("17");
  await table.press(table.button("Enter"));
  await expect(page.getByRole("dialog")).toContainText("Roll 2d10");
  await table.press(table.button("Roll for me"));
  await table.press(table.button("Roll the rest"));
  await table.button(/Gull fires/, table.log).click();
  await expect(table.log.locator(".log-account li").first()).toContainText("d20 17");
});

test("the GM edits a sheet in place, lights a fire and drags a ship", async ({ page, table }) => {
  await table.start(duel());
  const sheet = await table.openSheet("Shark");
  await sheet.locator('[name="hp"]').fill("40");
  await page.keyboard.press("Enter");
  await expect(page.locator(".roster")).toContainText("40/105");

  const square = sheet.getByRole("checkbox").nth(9);
  await table.press(square);
  await expect(page.locator('[data-ship="1"] .flame')).toHaveCount(1);
  await table.press(square);
  await expect(square).not.toBeChecked();

  await table.button("Place her by dragging").click();
  await table.drag(page.locator(".hold"), 0, -90);
  await expect(table.log).toContainText(/The GM places Shark at 150, [1-9]\d/);
  await table.drag(page.locator(".knob"), 200, 200);
  await expect(sheet).toContainText("heading E");
});

test("bots play a round at a time or to the end, and the replay goes over it", async ({ page, table }) => {
  await table.start(duel({ bot: "stand" }));
  await table.press(table.button("Next round"));
  await expect(table.log).toContainText("Gull fires");
  await table.press(table.button("Play to the end"));
  await expect(table.dock).toContainText("Victory for Party");

  await table.button("Replay").click();
  await page.getByRole("slider").fill("0");
  await expect(page.locator(".roster li", { hasText: "Shark" })).toContainText("105/105");
  await expect(table.log).not.toContainText("sinking");
  await table.button("Close the replay").click();
  await expect(table.log).toContainText("Shark is sinking");
});

test("a name full of markup is shown as text", async ({ page, table }) => {
  const name = `<img src=x onerror="alert(1)"><b>&amp;`;
  await table.start(duel({}, { name, side: name }, name));
  await table.press(table.button(/^Fire on/, table.dock));
  await table.openSheet(name);
  for (const place of [page.locator("h1"), page.locator(".labels"), page.locator(".sheet h2"), table.log]) {
    await expect(place).toContainText(name);
  }
  await expect(page.locator("img")).toHaveCount(0);
});
