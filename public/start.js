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

init({ module_or_path: address("wasm") }).then((primary) => requestAnimationFrame(() => setTimeout(loadTheRest, 0, primary)));
