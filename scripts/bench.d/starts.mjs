// First and return visits, until the roll button is painted.
import { contextWith, median, slowDown } from "./page.mjs";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page. The app draws the button with its handler, so once painted it works. @param {string} name */
function watchFor(name) {
  /** @param {() => unknown} isThere */
  const painted = (isThere) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!isThere()) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(performance.now());
          port2.postMessage(null);
        });
      });
      observer.observe(document, { subtree: true, childList: true });
    });
  const hasButton = () => [...document.querySelectorAll("button")].some((button) => button.textContent?.includes(name));
  const hasForm = () => hasButton() && document.querySelector("input, select");
  Object.assign(window, { ready: Promise.all([painted(hasButton), painted(hasForm)]) });
}

/** @param {import("@playwright/test").BrowserContext} context @param {{ url: string, button: string }} site */
async function visit(context, { url, button }) {
  const page = await context.newPage();
  const devTools = await slowDown(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchFor, button);
  await page.goto(url, { waitUntil: "commit" });
  const [ms, whole] = await page.evaluate(() => Reflect.get(window, "ready"));
  // Long enough for a service worker to store the site.
  await page.waitForTimeout(2500);
  const bytes = await page.evaluate((ms) => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntries().filter((entry) => "encodedBodySize" in entry)
    );
    return entries.filter((entry) => entry.responseEnd <= ms).reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  }, ms);
  await page.close();
  return { ms, whole, bytes };
}

/** @param {import("./page.mjs").Bench} bench @param {{ url: string, button: string } | null} peer */
export async function starts({ browser, url, runs, saves }, peer) {
  const sites = Object.entries(saves).map(([size, save]) => ({
    name: `Watchfire, ${size}`,
    url,
    button: "Set out",
    save,
  }));
  if (peer) sites.push({ name: "Peer", ...peer, save: [] });
  /** @type {number[][][]} */
  const results = sites.map(() => []);
  // In turn, so that a slow spell of the machine falls on all alike.
  for (let round = 0; round < runs; round++) {
    for (const [index, site] of sites.entries()) {
      const context = await contextWith(browser, site.url, site.save, "allow");
      const [first, again] = [await visit(context, site), await visit(context, site)];
      results[index].push([first.bytes, first.ms, again.ms, again.whole]);
      await context.close();
    }
  }
  const row = (/** @type {number[][]} */ all) =>
    Object.fromEntries(
      ["bytes", "first visit, ms", "return visit, ms", "return, whole screen, ms"].map((name, column) => [
        name,
        median(all.map((one) => one[column])),
      ]),
    );
  return Object.fromEntries(sites.map((site, index) => [site.name, row(results[index])]));
}
