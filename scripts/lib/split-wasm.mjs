// Shrinks the app's wasm with Binaryen, and moves what the first roll does not need into a second file.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

/** The one way into the second file: see src/ui/later.rs. */
const GATE = "drawn_later";

/** @param {string} tool @param {string[]} args */
const run = (tool, ...args) => execFileSync(tool, args, { encoding: "utf8", maxBuffer: 1 << 28 });

/**
 * The gate, and the functions that only it leads to. Whatever is exported or called through a pointer stays.
 * @param {string} text The module as text.
 */
function laterFunctions(text) {
  const [header, ...functions] = text.split(/^ \(func /m);
  /** @param {string} part */
  const names = (part) => part.match(/\$"[^"]*"|\$[^\s()]+/g) ?? [];
  const calls = new Map(functions.map(names).map(([name, ...called]) => [name, called]));
  const roots = header.split("\n").filter((line) => /^ \((elem|export|start)/.test(line));
  const needed = new Set(roots.flatMap(names));
  if ([...needed].some((name) => name.includes(GATE))) throw new Error(`${GATE} must only be called directly.`);
  for (const name of needed) {
    calls.get(name)?.forEach((called) => called.includes(GATE) || needed.add(called));
  }
  const later = [...calls.keys()].filter((name) => name && !needed.has(name));
  if (!later.some((name) => name?.includes(GATE))) throw new Error(`The wasm has no ${GATE}.`);
  return later.map((name) => String(name).replace(/^\$"?|"$/g, ""));
}

/**
 * Replaces `wasm` by two files, named by their contents.
 * @param {string} wasm
 * @returns {string[]} Their names: the first, then the later one.
 */
export function splitWasm(wasm) {
  const parts = ["watchfire", "later"].map((name) => join(dirname(wasm), name));
  run("wasm-opt", wasm, `--no-inline=*${GATE}*`, "-Oz", "--reorder-functions-by-name", "-g", "-o", wasm);
  const later = laterFunctions(run("wasm-dis", wasm));
  run("wasm-split", wasm, `--split-funcs=${later.join(",")}`, "--no-placeholders", "-o1", parts[0], "-o2", parts[1]);
  rmSync(wasm);
  const hash = createHash("sha256");
  parts.forEach((part) => hash.update(readFileSync(part)));
  const suffix = `-${hash.digest("hex").slice(0, 16)}.wasm`;
  parts.forEach((part) => renameSync(part, part + suffix));
  return ["watchfire" + suffix, "later" + suffix];
}
