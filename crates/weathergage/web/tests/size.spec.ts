import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./support/table";

test("the page is under 250 KB of compressed script", async ({ page, server }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await page.goto(server.link);
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(250_000);
});
