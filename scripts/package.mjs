// Packs dist/ into the folder given: a zip of the site, and one page with everything inside it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const out = process.argv[2];
/** @param {string} name */
const file = (name) => readFileSync(join("dist", name));
/** @param {string} type @param {Buffer} bytes */
const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

mkdirSync(out, { recursive: true });
writeFileSync(
  join(out, "watchfire.zip"),
  zipSync(Object.fromEntries(readdirSync("dist").map((name) => [name, file(name)]))),
);

// From file:// nothing can be fetched and no service worker runs, so each address becomes the thing itself.
const worker = String(file("exchange-worker.js"))
  .replace('importScripts("exchange.js");', () => String(file("exchange.js")))
  .replace('"exchange_bg.wasm"', () => `"${dataUrl("application/wasm", file("exchange_bg.wasm"))}"`);
const page = String(file("index.html"))
  .replace(
    /<link id=(\w+)[^>]*href="([^"]+)">/g,
    (_, id, wasm) => `<link id=${id} href="${dataUrl("application/wasm", file(wasm))}">`,
  )
  .replace("exchange-worker.js", () => dataUrl("text/javascript", Buffer.from(worker)))
  .replace("icon.svg", () => dataUrl("image/svg+xml", file("icon.svg")))
  .replace(/<(meta name=service-worker|link rel="(manifest|apple-touch-icon))[^>]*>/g, "")
  .replace("default-src 'self'", "default-src data:; worker-src data:")
  .replace("script-src 'self'", "script-src");
writeFileSync(join(out, "watchfire.html"), page);
console.log(`Wrote ${join(out, "watchfire.zip")} and ${join(out, "watchfire.html")}`);
