// Trunk's last step in a release build: splits the wasm, inlines the start-up script, and adds the security policy and the service worker.
import { createHash } from "node:crypto";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build, transformSync } from "esbuild";
import { splitWasm } from "./lib/split-wasm.mjs";
import { writeServiceWorker } from "./lib/service-worker.mjs";

const folder = resolve(process.argv[2]);
const page = join(folder, "index.html");
const glue = (await readdir(folder)).find((name) => /^watchfire-.*\.js$/.test(name));
if (!glue) throw new Error("Trunk wrote no watchfire script.");

const [first, later] = splitWasm(join(folder, glue.replace(".js", "_bg.wasm")));
const start = await build({
  entryPoints: ["public/start.js"],
  alias: { "watchfire-glue": join(folder, glue) },
  bundle: true,
  minify: true,
  format: "iife",
  define: { "import.meta.url": "location.href" },
  write: false,
});
await rm(join(folder, glue));

/** @type {import("esbuild").TransformOptions} */
const minified = { loader: "css", minify: true, charset: "utf8", target: "safari16" };
let html = (await readFile(page, "utf8"))
  .replace(/<link[^>]*rel="?(module)?preload[^>]*>/g, "")
  .replace(/<script type="?module"?>.*?<\/script>/s, "")
  .replace(/(?<=<script>).*?(?=<\/script>)/s, (boot) => transformSync(boot, { minify: true, target: "es5" }).code)
  .replace(/(?<=<\/style>)\s*<style[^>]*>/g, "")
  .replace(/(?<=<style[^>]*>).*(?=<\/style>)/s, (css) => transformSync(css.replaceAll("</style>", ""), minified).code)
  .replace(/>\s+</g, "><")
  .replace("</script>", () => `</script><script>${start.outputFiles[0].text}</script>`);

const hashes = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
  ([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
);
const policy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`,
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
];
const head = [
  `<meta http-equiv=Content-Security-Policy content="${policy.join("; ")}">`,
  `<link id=wasm href="${first}">`,
  `<link id=later href="${later}">`,
  "<meta name=service-worker content=sw.js>",
];
html = html.replace("<html ", "<html data-loading ").replace("<title>", `${head.join("")}<title>`);
await writeFile(page, html);
await writeServiceWorker(folder);
