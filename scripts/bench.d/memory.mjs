// Memory in the largest campaign, over taps that add nothing to the journal.
import { openApp, run } from "./page.mjs";

/** @param {import("./page.mjs").Bench} bench */
export async function memory({ browser, url, saves }) {
  const page = await openApp(browser, url, Object.entries(saves).toSorted((a, b) => b[1].length - a[1].length)[0][1]);
  const devTools = await page.context().newCDPSession(page);
  /** @param {number} bytes */
  const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;
  /** @param {number} rounds */
  const after = async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const name of ["Set out", "Undo", "Reroll what", "Moderate", "Clear"]) await run(page, ["tap", name]);
    }
    await devTools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
    return {
      "wasm, MB": megabytes(await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength)),
      "JS heap, MB": megabytes((await devTools.send("Runtime.getHeapUsage")).usedSize),
      nodes,
      listeners: jsEventListeners,
    };
  };
  await run(page, ["tap", "Roll encounter"]);
  return { opened: await after(0), "undo full": await after(60), "2,000 taps later": await after(400) };
}
