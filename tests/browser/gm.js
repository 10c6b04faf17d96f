// A game master's hands: the app's controls by role and name.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/server.mjs";

const starting = (name) => (typeof name === "string" ? new RegExp(`^${name.replace(/[+*?()[\].]/g, "\\$&")}`) : name);

export class Gm {
  constructor(page) {
    this.page = page;
    this.odds = page.getByRole("region", { name: "Odds" });
    this.encounter = page.getByRole("region", { name: "Encounter" });
    this.headline = this.encounter.locator(".headline");
    this.clock = page.getByRole("button", { name: /^Day \d/ });
    this.dialog = page.getByRole("dialog");
    this.main = page.getByRole("main");
    this.banners = page.locator("#banners");
  }

  control(role, name) {
    return this.page.getByRole(role, { name: starting(name) });
  }

  async open(url) {
    await this.page.goto(url);
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("html:not([data-loading]) nav")).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async go(screen) {
    await this.control("link", screen).first().click();
    await this.page.waitForFunction(() => document.title.toLowerCase().startsWith(location.hash.split("/")[1]));
    await this.page.evaluate(() => new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn))));
  }

  tap(name) {
    return this.control("button", name).click();
  }

  /** Waits out the guard against double taps. */
  async tapAgain(name) {
    await this.page.waitForTimeout(400);
    await this.tap(name);
  }

  choose(group, option) {
    return this.control("radiogroup", group)
      .getByRole("radio", { name: starting(option) })
      .check();
  }

  tick(name, on = true) {
    return this.control("checkbox", name).setChecked(on);
  }

  set(name, value) {
    return this.control("spinbutton", name).fill(String(value));
  }

  write(name, text) {
    return this.control("textbox", name).fill(text);
  }

  /** Answers the keypad: each roll is what it must ask for, and the total to type. */
  async dice(...rolls) {
    for (const [asked, total] of rolls) {
      await expect(this.dialog.getByRole("status")).toContainText(asked);
      await this.write("Total", String(total));
      await this.tap("Enter");
    }
  }

  async appRollsTheRest() {
    await this.tap("Roll the rest for me");
    await expect(this.dialog).toBeHidden();
  }

  async pick(name) {
    await this.tap("Pick");
    await this.write("Search", name);
    await this.dialog
      .getByRole("button", { name: starting(name) })
      .first()
      .click();
  }

  async note(text) {
    await this.go("Journal");
    await this.write("New note", text);
    await this.tap("Add note");
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFile(await file.path(), "utf8");
  }

  upload(name, text) {
    return this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** All of localStorage, once any save that is under way has ended. */
  storage() {
    return this.page.evaluate(() => navigator.locks.request("watchfire:", () => ({ ...localStorage })));
  }

  async restore(storage) {
    await this.page.evaluate((items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    }, storage);
    await this.reload();
  }
}

export const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** Every test runs under a sub-path, and fails on any page error or request to another origin. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve("dist", { base: "/watchfire/" });
    await use(site);
    await site.stop();
  },
  gm: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
    });
    const gm = new Gm(page);
    await gm.open(site.url);
    await use(gm);
    expect(faults).toEqual([]);
  },
});

export { expect };
