import { mkdirSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Server } from "./server";

export const USUAL_TURN = [/^Fire on/, /^Move/, /^Fire on/, "End turn", "Roll the boarding", "Play to the end"];

/** The page as a GM handles it. */
export class Table {
  /** The word of every form that the engine has offered to this page. */
  offered = new Set<string>();

  /** What the page has logged to the console as errors. A refused order is one. */
  complaints: string[] = [];

  constructor(readonly page: Page) {
    page.on("console", (message) => message.type() === "error" && this.complaints.push(message.text()));
    page.on("response", async (response) => {
      if (!/battles\/\d+(\/requests)?(\?|$)/.test(response.url())) return;
      // A reload throws away the bodies of earlier answers.
      const { view } = await response.json().catch(() => ({}));
      const forms = view ? [...view.gm, ...view.decisions.flatMap((decision) => decision.offers.forms)] : [];
      for (const form of forms) this.offered.add(form.word);
    });
  }

  get dock() {
    return this.page.getByRole("region", { name: "Orders" });
  }
  get log() {
    return this.page.getByRole("region", { name: "The log" });
  }
  get round() {
    return this.page.locator(".cartouche strong");
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** Clicks, and waits until the server has answered. */
  async press(control: Locator) {
    await control.click();
    await this.settled();
  }

  settled() {
    return expect(this.page.locator("main.battle")).toHaveAttribute("aria-busy", "false");
  }

  async chooseFile(scenario: string, encoding: BufferEncoding = "utf8") {
    await this.page
      .getByLabel("Open a scenario file")
      .setInputFiles({ name: "battle.toml", mimeType: "text/plain", buffer: Buffer.from(scenario, encoding) });
  }

  async start(scenario: string) {
    await this.chooseFile(scenario);
    await this.settled();
  }

  async openSheet(ship: string) {
    await this.page.locator(".roster button", { hasText: ship }).click();
    return this.page.getByRole("region", { name: `${ship}’s sheet` });
  }

  /** Gives an order from the ship's order book or the GM's. Choices are given by their labels. */
  async give(book: "ship" | "gm", word: string, values = {}) {
    await this.button(book === "gm" ? "The GM’s orders" : "All orders").click();
    const dialog = this.page.locator("dialog");
    await expect(dialog).toBeVisible();
    if (await dialog.locator("nav").count()) await dialog.locator(`[data-word="${word}"]`).click();
    await this.fill(dialog, values);
    const problems = () => dialog.locator(".problem").allInnerTexts();
    expect(await problems()).toEqual([]);
    await this.press(this.button("Give the order"));
    expect(await problems()).toEqual([]);
    await expect(dialog).toBeHidden();
  }

  /** Presses each of these buttons of the dock that is there, in order. */
  async playTurn(steps = USUAL_TURN) {
    for (const name of steps) {
      const step = this.button(name, this.dock).first();
      if (await step.isVisible()) await this.press(step);
    }
  }

  /** Plays turn after turn, and returns the ending. */
  async playToVerdict(steps = USUAL_TURN) {
    const ending = this.page.locator(".ending");
    while (!(await ending.isVisible())) await this.playTurn(steps);
    return ending;
  }

  async fill(form: Locator, values) {
    for (const [key, value] of Object.entries(values)) {
      const control = form.locator(`[name="${key}"]`);
      if (typeof value === "boolean") await control.setChecked(value);
      else if (await control.evaluate((element) => element.matches("select")))
        await control.selectOption({ label: String(value) });
      else await control.fill(String(value));
    }
  }

  async drag(handle: Locator, right: number, down: number) {
    const { x, y, width, height } = await handle.boundingBox();
    await this.page.mouse.move(x + width / 2, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
    await this.page.mouse.up();
  }
}

/** Each test starts in the harbor of its own server, and fails if the page throws. */
export const test = base.extend<{ server: Server; table: Table }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const server = new Server(`${outputDir}/campaign.sqlite`);
    await server.start();
    await use(server);
    await server.kill();
  },
  table: async ({ page, server }, use) => {
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error));
    const table = new Table(page);
    await page.goto(server.link);
    await use(table);
    expect(thrown).toEqual([]);
  },
});
