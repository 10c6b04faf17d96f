// What every part of the benchmark shares.

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {{ name: string, value: string }[]} Save
 * @typedef {{ browser: Browser, url: string, runs: number, saves: Record<string, Save> }} Bench
 */

/** @param {number[]} values */
export const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] * 10) / 10;

/** @param {Browser} browser @param {string} url @param {Save} save @param {"allow" | "block"} serviceWorkers */
export function contextWith(browser, url, save, serviceWorkers) {
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: save }] };
  return browser.newContext({ viewport: { width: 1180, height: 820 }, storageState, serviceWorkers });
}

/** @param {Page} page */
export async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devTools;
}

/** Runs in the page. Adds `bench`, whose steps each give the milliseconds of script, style and layout, saving included. */
function install() {
  let saving = 0;
  const request = navigator.locks.request.bind(navigator.locks);
  const timed = (/** @type {string} */ name, /** @type {() => void} */ write) =>
    request(name, async () => void (saving += await drawn(write)));
  Object.assign(navigator.locks, { request: timed });
  // The guard against double taps goes by this clock.
  const now = Date.now;
  let skipped = 0;
  Date.now = () => now() + (skipped += 400);

  /** @param {() => unknown} act */
  async function drawn(act) {
    const start = performance.now();
    await act();
    // Leptos draws in microtasks.
    for (let turn = 0; turn < 12; turn++) await null;
    void document.body.offsetHeight;
    return performance.now() - start;
  }

  /** @param {() => unknown} act */
  async function step(act) {
    saving = 0;
    const spent = await drawn(act);
    await request("watchfire:", () => {});
    return spent + saving;
  }

  /** @param {string} name @returns {any} */
  function control(name) {
    const named = (/** @type {Element} */ element) =>
      (element.getAttribute("aria-label") ?? element.textContent ?? "").startsWith(name);
    const found = [...document.querySelectorAll("button, a, label.chip, input, textarea")].find(named);
    if (!found) throw new Error(`No control is named ${name}.`);
    return found.querySelector("input") ?? found;
  }

  const bench = {
    /** @param {string} name */
    tap: (name, target = control(name)) => step(() => target.click()),
    /** @param {string} name @param {string} value */
    type: (name, value, target = control(name)) =>
      step(() => Object.assign(target, { value }).dispatchEvent(new Event("input"))),
    /** @param {string} route */
    open: (route) =>
      step(() => {
        history.replaceState(null, "", `#/${route}`);
        dispatchEvent(new Event("hashchange"));
      }),
    /** Types, then waits for the worker's answer to be drawn. @param {string} name @param {string} value @param {string} shown */
    until: (name, value, shown, target = control(name)) =>
      drawn(async () => {
        Object.assign(target, { value }).dispatchEvent(new Event("input"));
        const panel = /** @type {Element} */ (document.querySelector("[aria-label=Preview]"));
        while (!panel.textContent?.includes(shown)) {
          await new Promise((changed) =>
            new MutationObserver(changed).observe(panel, { subtree: true, childList: true, characterData: true }),
          );
        }
      }),
  };
  Object.assign(window, { bench });

  const { instantiate } = WebAssembly;
  const keepMemory = async (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) => {
    const made = await instantiate(module, imports);
    if (made.exports?.memory) Object.assign(window, { wasmMemory: made.exports.memory });
    return made;
  };
  Object.assign(WebAssembly, { instantiate: keepMemory });
}

/** The app with a campaign open and read. @param {Browser} browser @param {string} url @param {Save} save */
export async function openApp(browser, url, save) {
  const page = await (await contextWith(browser, url, save, "block")).newPage();
  await page.addInitScript(install);
  await page.goto(url);
  await page.waitForSelector("html:not([data-loading]) nav");
  await page.waitForTimeout(500 + save.length * 10);
  return page;
}

/** Calls one of the page's steps. @param {Page} page @param {string[]} step @returns {Promise<number>} */
export const run = (page, step) =>
  page.evaluate(([kind, ...args]) => Reflect.get(window, "bench")[kind](...args), step);
