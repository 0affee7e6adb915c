import { type Browser, expect } from "@playwright/test";
import { Table } from "./table";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: "reduce" } as const;

/** Clicks Invite, and reads the links that the dialog shows. */
export async function invite(table: Table) {
  await table.button("Invite").click();
  const join = await table.page.getByLabel("The players’ link").inputValue();
  const television = await table.page.getByRole("link", { name: "Television view" }).getAttribute("href");
  return { join, television };
}

/** A player's own browser. */
export class Phone extends Table {
  static async open(browser: Browser, link: string, options = {}) {
    const page = await (await browser.newContext({ ...PHONE, ...options })).newPage();
    await page.goto(link);
    return new Phone(page);
  }

  async giveName(name: string) {
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Join").click();
  }

  async sit(station: string, dice?: string) {
    if (dice) await this.page.getByLabel(dice).check();
    await this.button(new RegExp(`^${station}`)).click();
    await expect(this.page.getByRole("heading", { level: 1 })).toContainText(`${station} of`);
    return this;
  }

  async join(name: string, station: string, dice?: string) {
    await this.giveName(name);
    return this.sit(station, dice);
  }

  done() {
    return this.press(this.button("Done"));
  }
}
