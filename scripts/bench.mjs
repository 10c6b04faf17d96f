// The benchmark. docs/performance.md gives its method and its latest figures.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { campaigns } from "./bench.d/campaigns.mjs";
import { memory } from "./bench.d/memory.mjs";
import { starts } from "./bench.d/starts.mjs";
import { taps } from "./bench.d/taps.mjs";
import { launchOptions } from "./lib/chromium.mjs";
import { serve } from "./lib/server.mjs";

const { values: options } = parseArgs({
  options: {
    from: { type: "string", default: "." },
    peer: { type: "string" },
    "peer-route": { type: "string", default: "#/random-encounters" },
    "peer-button": { type: "string", default: "Roll" },
    runs: { type: "string", default: "7" },
    only: { type: "string" },
  },
});
/** @param {string} part */
const wanted = (part) => !options.only || options.only === part;

const browser = await chromium.launch(launchOptions);
const site = await serve("dist");
const bench = { browser, url: site.url, runs: Number(options.runs), saves: await campaigns(browser, site.url) };
console.log(`Chromium ${browser.version()}, medians of ${bench.runs} runs`);

if (wanted("start")) {
  const peer = options.peer ? await serve(resolve(options.from, options.peer)) : null;
  console.table(await starts(bench, peer && { url: peer.url + options["peer-route"], button: options["peer-button"] }));
  await peer?.stop();
}
if (wanted("taps")) console.table(await taps(bench));
if (wanted("memory")) console.table(await memory(bench));
await browser.close();
await site.stop();
