import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { duel } from "./support/scenarios";
import { test } from "./support/table";

test("the page is under 250 KB of compressed script", async ({ page, server }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await page.goto(server.link);
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(250_000);
});

test("the harbor asks for under 100 KB, and a fleet asks for the rule sets once", async ({ page, server, table }) => {
  const asked: string[] = [];
  const bodies: Promise<Buffer>[] = [];
  await table.button("First blood").waitFor();
  page.on("response", (response) => {
    if (!response.url().includes("/api/") || response.url().includes("/changes")) return;
    asked.push(new URL(response.url()).pathname);
    bodies.push(response.body());
  });
  await page.goto(server.link);
  await table.button("First blood").waitFor();
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + body.length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);

  await table.start(duel({ keep: true }, { keep: true }));
  await page.goto(page.url().replace(/#.*/, "#/fleet"));
  await expect(table.button("Take her into battle").nth(1)).toBeEnabled();
  expect(asked.filter((path) => path === "/api/rule-sets")).toHaveLength(1);
});
