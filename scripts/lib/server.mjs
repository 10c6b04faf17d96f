// A static server on loopback that behaves like GitHub Pages: gzip, a ten-minute cache and no fallback route.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * The returned site's `folder` can be changed while it runs, as a deployment would.
 * @param {string} folder
 * @param {{ port?: number, base?: string, maxAge?: number }} options
 */
export async function serve(folder, { port = 0, base = "/", maxAge = 600 } = {}) {
  /** @type {Map<string, { plain: Buffer, zipped: Buffer }>} */
  const files = new Map();
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname));
      if (!path.startsWith(base)) throw new Error("outside the site");
      const file = join(site.folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
      const plain = await readFile(file);
      let known = files.get(file);
      if (!known?.plain.equals(plain)) files.set(file, (known = { plain, zipped: gzipSync(plain) }));
      const zips = request.headers["accept-encoding"]?.includes("gzip");
      const body = zips ? known.zipped : plain;
      response.writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
        "content-length": body.length,
        "cache-control": `max-age=${maxAge}`,
        ...(zips && { "content-encoding": "gzip" }),
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((listening, failed) => server.on("error", failed).listen(port, "127.0.0.1", () => listening(null)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    url: `http://127.0.0.1:${address.port}${base}`,
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
  return site;
}
