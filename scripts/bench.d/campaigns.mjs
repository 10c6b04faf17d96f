// Campaigns of three sizes, played through the page on fresh dice.
import { openApp, run } from "./page.mjs";

/** @param {number} count */
export const words = (count) =>
  Array.from({ length: count }, () =>
    Math.random()
      .toString(36)
      .slice(2, 4 + Math.random() * 6),
  ).join(" ");

/** @param {import("./page.mjs").Browser} browser @param {string} url */
export async function campaigns(browser, url) {
  const page = await openApp(browser, url, []);
  const save = async () => (await page.context().storageState()).origins[0].localStorage;
  /** @param {number} records */
  const playTo = (records) =>
    page.evaluate(async (records) => {
      const journal = () => Object.keys(localStorage).filter((key) => key.includes(":journal-"));
      while ((journal().length - 1) * 32 < records) await Reflect.get(window, "bench").tap("Set out");
    }, records);

  await run(page, ["type", "Hours", "24"]);
  const fresh = await save();
  await playTo(500);
  const medium = await save();
  await playTo(5000);
  const entries = Array.from({ length: 500 }, () => `${words(2)},${words(2)},Beast,Forest,2d4,${words(20)}`);
  await run(page, ["open", "import"]);
  await run(page, [
    "until",
    "Paste a table",
    ["Name,Plural,Kind,Terrain,Number,Text", ...entries].join("\n"),
    "500 entries",
  ]);
  await run(page, ["tap", "Save"]);
  const large = await save();
  await page.context().close();
  return { new: fresh, "500 records": medium, "5,000 + 500": large };
}
