// Every screen and frequent action, in each size of campaign.
import { readFile } from "node:fs/promises";
import { words } from "./campaigns.mjs";
import { median, openApp, run, slowDown } from "./page.mjs";

/** @param {number} rows */
const table = (rows) => Array.from({ length: rows }, (_, row) => `${row + 1} 1d4 ${words(4)}`).join("\n");

/** Steps to take in order. Those with a name are timed. @returns {string[][]} */
const round = () => [
  ["Open Play", "open", "play"],
  ["Change a condition", "tap", "Moderate"],
  ["", "tap", "Clear"],
  ["Roll encounter", "tap", "Roll encounter"],
  ["Reroll what", "tap", "Reroll what"],
  ["Undo", "tap", "Undo"],
  ["", "type", "Hours", "24"],
  ["One-day leg", "tap", "Set out"],
  ["", "type", "Hours", "2160"],
  ["90-day leg", "tap", "Set out"],
  ["", "type", "GM's modifier", "-10"],
  ["", "tap", "Camp"],
  ["90-day leg, all 540 checks", "tap", "Make camp"],
  ["", "tap", "Travel"],
  ["", "type", "GM's modifier", "0"],
  ["", "type", "Hours", "24"],
  ["", "tap", "Check now"],
  ["Open Region", "open", "region"],
  ["Change region", "tap", "Solara"],
  ["", "tap", "Norderenn"],
  ["Open Party", "open", "party"],
  ["Open Plans", "open", "plans"],
  ["Open Journal", "open", "journal"],
  ["Search the journal, no match", "type", "Search", "zzz"],
  ["Open Recap", "open", "recap"],
  ["Open Bestiary", "open", "bestiary"],
  ["Search the bestiary", "type", "Search", "wolf"],
  ["Open Tables", "open", "tables"],
  ["Open Import", "open", "import"],
  ["Preview 10,000 rows", "until", "Paste a table", table(10_000), "10000 rows"],
  ["Preview 1,000 rows", "until", "Paste a table", table(1000), "1000 rows"],
  ["Save 1,000 rows", "tap", "Save"],
  ["Edit a row of 1,000", "type", "Result, row 2", words(3)],
  ["", "tap", "Delete"],
  ["Open Settings", "open", "settings"],
];

/** @param {import("./page.mjs").Bench} bench */
export async function taps({ browser, url, runs, saves }) {
  /** @type {Record<string, Record<string, number[]>>} */
  const times = {};
  const pages = [];
  for (const [size, save] of Object.entries(saves)) pages.push({ size, page: await openApp(browser, url, save) });
  for (let nth = 0; nth < runs; nth++) {
    for (const { size, page } of pages) {
      /** @param {string} name @param {number} ms */
      const record = (name, ms) => name && ((times[name] ??= {})[size] ??= []).push(ms);
      const devTools = await slowDown(page);
      for (const [name, ...step] of round()) {
        record(name, await run(page, step));
        // A GM's taps are at least a few frames apart.
        await page.waitForTimeout(80);
      }
      const download = page.waitForEvent("download");
      record("Export a backup", await run(page, ["tap", "Export this campaign"]));
      const backup = await readFile(await (await download).path(), "utf8");
      await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

      const empty = await openApp(browser, url, []);
      await run(empty, ["open", "settings"]);
      await slowDown(empty);
      record(
        "Import a backup",
        (await run(empty, ["type", "Paste a backup", backup])) + (await run(empty, ["tap", "Import 1"])),
      );
      await empty.context().close();
    }
  }
  for (const { page } of pages) await page.context().close();
  const medians = (/** @type {Record<string, number[]>} */ sizes) =>
    Object.fromEntries(Object.entries(sizes).map(([size, all]) => [`${size}, ms`, median(all)]));
  return Object.fromEntries(Object.entries(times).map(([name, sizes]) => [name, medians(sizes)]));
}
