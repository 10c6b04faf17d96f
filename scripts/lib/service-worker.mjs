import { join } from "node:path";
import { generateSW } from "workbox-build";

/**
 * Writes sw.js, which stores every file in `folder` for offline use. A new one waits until the app tells it to take over.
 * @param {string} folder
 */
export async function writeServiceWorker(folder) {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ["**/*"],
    swDest: join(folder, "sw.js"),
    cacheId: "watchfire",
    clientsClaim: true,
    // Workbox's clean-up goes by scope, and could take the cache of another app on the same origin.
    cleanupOutdatedCaches: false,
    dontCacheBustURLsMatching: /-[0-9a-f]{16}\.wasm$/,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  if (warnings.length) throw new Error(warnings.join("\n"));
}
