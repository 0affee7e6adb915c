import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

test("a double click ends one turn", async ({ page, table }) => {
  await table.start(duel());
  await table.button("End turn").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await table.settled();
  }
  await expect(table.round).toHaveText("Round 2");
});

test("an order whose answer is lost is sent again and applies once", async ({ page, table }) => {
  await table.start(duel());
  const loseTheAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/requests*", loseTheAnswer, { times: 1 });
  await table.give("gm", "harm", { ship: "Shark", amount: 10, magical: true });
  await expect(page.locator(".roster")).toContainText("95/105");
});

test("a lost server is reported, and play goes on when it is back", async ({ page, server, table }) => {
  await table.start(duel());
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("The server does not answer");
  await table.button("End turn").click();
  await server.start();
  await expect(table.round).toHaveText("Round 2");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("another tab's orders appear", async ({ context, page, table }) => {
  await table.start(duel());
  const other = await context.newPage();
  await other.goto(page.url());
  await table.button("End turn", other).click();
  await expect(table.round).toHaveText("Round 2");
});

test("without the token the page asks for the GM's link", async ({ page, server }) => {
  await page.goto(new URL(server.link).origin);
  await expect(page.getByRole("heading")).toHaveText("This table needs the GM’s link");
});

test("a battle that does not exist says so", async ({ page, server }) => {
  await page.goto(`${server.link}#/battles/99`);
  await expect(page.getByRole("heading")).toHaveText("This battle cannot be opened");
});
