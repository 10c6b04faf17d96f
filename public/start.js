// Starts the release build: Play first, then the file with every other view (see src/ui/later.rs).
import init from "watchfire-glue";

const RETRY_MS = 2000;

/** @param {string} id */
const address = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

/** @param {WebAssembly.Exports} primary */
async function loadTheRest(primary) {
  try {
    await WebAssembly.instantiate(await (await fetch(address("later"))).arrayBuffer(), { primary });
    document.documentElement.removeAttribute("data-loading");
    dispatchEvent(new Event("watchfire-loaded"));
  } catch {
    // Play works meanwhile, so a dropped connection is only waited out.
    setTimeout(loadTheRest, RETRY_MS, primary);
  }
}

// This script is at the top of the page, so the wasm is fetched and compiled while the rest is parsed.
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const compiled = WebAssembly.compileStreaming(fetch(address("wasm")));
init({ module_or_path: parsed.then(() => compiled) }).then((primary) =>
  requestAnimationFrame(() => setTimeout(loadTheRest, 0, primary)),
);
