import { expect } from "@playwright/test";
import { expectNoFaults } from "./support/axe";
import { invite, Phone } from "./support/party";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

const MARKUP = "<img src=x onerror=alert(1)><b>Tom</b>";

test.afterEach(({ browser, context }) =>
  Promise.all(browser.contexts().map((other) => other !== context && other.close())),
);

test("a GM, three phones and a television fight a battle", async ({ browser, page, server, table }) => {
  test.slow();
  await table.start(duel({ weapons: [{ kind: "light-cannon", count: 1, arc: "starboard" }] }, { hp: 30 }));
  const links = await invite(table);
  const television = (await Phone.open(browser, links.television, { viewport: { width: 1280, height: 720 } })).page;
  const captain = await (await Phone.open(browser, links.join)).join("Mara", "Captain");
  const gunner = await (await Phone.open(browser, links.join)).join("Ines", "Gunner", "Let me type my rolls");
  const bosun = await (await Phone.open(browser, links.join)).join(MARKUP, "Bosun");

  await test.step("a name full of markup is text on every screen", async () => {
    await expect(page.getByRole("region", { name: "The players" })).toContainText(MARKUP);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("list", { name: "Her players" })).toContainText(MARKUP);
    for (const screen of [television, captain.page]) await expect(screen.locator(".moment")).toContainText(MARKUP);
    await expect(television.locator("button:not([inert] *)")).toHaveCount(0);
  });

  await test.step("a double tap acts once", async () => {
    await captain.button("Go less far").tap();
    await captain.button(/^Move/).evaluate((button: HTMLElement) => [button.click(), button.click()]);
    await captain.settled();
    await expect(table.log.getByText("Gull sails")).toHaveCount(1);
    await expect(captain.button(/^Fire on/)).toHaveCount(0);
  });

  await test.step("the gunner's roll waits through a restart, and is typed", async () => {
    await gunner.press(gunner.button(/^Fire on/, gunner.dock));
    await expect(gunner.dock).toContainText("Ines, to hit Shark");
    await expect(television.locator(".moment")).toContainText("Waiting for Ines");
    await server.kill();
    await expect(gunner.page.getByRole("alert")).toContainText("does not answer");
    await server.start();
    await gunner.page.reload();
    for (const roll of ["19", "17"]) {
      await gunner.page.getByLabel("Your roll").fill(roll);
      await gunner.press(gunner.button("Enter"));
    }
    await expect(television.getByRole("region", { name: "The latest" })).toContainText("hits for 17 damage");
    await expect(captain.page.locator(".roster")).toContainText("battered");
    await expect(table.log).toContainText("13 of 30");
    for (const screen of [television, gunner.page]) await expect(screen.locator("main")).not.toContainText("of 30");
  });

  await test.step("an order given with no connection arrives when it is back", async () => {
    await bosun.page.context().setOffline(true);
    await bosun.button("Done").tap();
    await captain.done();
    await gunner.done();
    await expect(page.locator(".awaited [data-awaited=true]")).toHaveText([/bosun, deciding/]);
    await expect(table.round).toHaveText("Round 1");
    await bosun.page.context().setOffline(false);
    await expect(television.locator(".cartouche strong")).toHaveText("Round 2");
  });

  await test.step("the GM acts for one player and removes another, and all see the end", async () => {
    await table.press(table.button("Have a bot act for Mara"));
    await expect(captain.button("Done")).toBeHidden();
    await table.button("Party (3)").click();
    await table.button(`Remove ${MARKUP}`).click();
    await expect(bosun.page.getByRole("heading", { level: 1 })).toHaveText("Come aboard");
    await page.keyboard.press("Escape");
    await table.button(/Gull fires/, table.log).click();
    await table.button("Overrule this roll").first().click();
    await page.getByLabel("Your roll").fill("20");
    await table.press(table.button("Overrule"));
    await gunner.page.getByLabel("Your roll").fill("40");
    await gunner.press(gunner.button("Enter"));
    for (const screen of [television, captain.page, page])
      await expect(screen.locator(".dock")).toContainText("Victory for Party");
  });
});

test("a player joins and plays to the verdict by keyboard alone, and hears it", async ({ browser, table }) => {
  await table.start(duel({}, { hp: 5 }));
  const { page, dock } = await Phone.open(browser, (await invite(table)).join);
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  await tabTo(page.getByLabel("Your name"));
  await page.keyboard.type("Mara\n");
  await tabTo(page.getByRole("button", { name: /^Captain/ }));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Waiting for you");
  await expect(page.getByRole("region", { name: "The chart in words" })).toContainText(
    "Shark, of Pirates, 150 ft E of Gull",
  );
  await tabTo(dock.getByRole("button", { name: /^Fire on/ }));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Victory for Party");
});

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds no fault on a phone, the television or the GM's party", async ({ browser, page, table }) => {
      await table.start(duel());
      const links = await invite(table);
      const phone = await Phone.open(browser, links.join, { colorScheme });
      await phone.giveName("Mara");
      await expect(phone.button(/^Captain/)).toBeVisible();
      await expectNoFaults(phone.page, "seats");
      await phone.sit("Captain", "the crew’s rolls too");
      await expectNoFaults(phone.page, "station");
      await expectNoFaults(page, "party");
      await phone.press(phone.button(/^Fire on/, phone.dock));
      await expectNoFaults(phone.page, "roll");
      await page.goto(links.television);
      await expect(page.locator(".moment")).toBeVisible();
      await expectNoFaults(page, "television");
    });
  });
}

test("a player's advice gives their hero's choice, and the GM's preview takes in a new gunner", async ({
  browser,
  page,
  table,
}) => {
  await table.start(duel());
  const shot = page.locator(".label .shot strong");
  const before = await shot.innerText();
  const gunner = await (await Phone.open(browser, (await invite(table)).join)).join("Ines", "Gunner");
  await page.keyboard.press("Escape");
  await expect(shot).not.toHaveText(before);
  // Sailing straight on changes nothing about this shot.
  await expect(page.locator(".label-preview")).toBeHidden();

  await gunner.button("Advise me").click();
  await gunner.press(gunner.button(/Lay the guns/, gunner.page.getByRole("region", { name: "Advice" })));
  await expect(table.log).toContainText(/Ines .*lays? the guns/);
});
