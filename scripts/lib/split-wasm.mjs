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
 * Every 32-bit word of the module's static data, which is where vtables keep their function pointers.
 * @param {string} wasm
 */
function wordsInData(wasm) {
  const anyImport = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
  const { memory } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(wasm)), anyImport).exports;
  return new Set(new Uint32Array(/** @type {WebAssembly.Memory} */ (memory).buffer));
}

/**
 * The gate, and the functions that only it leads to. Any number that could be a pointer to a function counts as one.
 * @param {string} wasm
 */
function laterFunctions(wasm) {
  const [header, ...bodies] = run("wasm-dis", wasm).split(/^ \(func /m);
  /** @param {string} text @returns {string[]} */
  const names = (text) => text.match(/\$"[^"]*"|\$[^\s()]+/g) ?? [];
  const [, firstSlot, slots] = /^ \(elem .*\(i32\.const (\d+)\)(.*)/m.exec(header) ?? [];
  const table = names(slots);
  /** @param {number[]} numbers */
  const pointedAt = (numbers) => numbers.flatMap((number) => table[number - Number(firstSlot)] ?? []);
  /** @param {string} text */
  const constants = (text) => [...text.matchAll(/i32\.const (\d+)/g)].map((match) => Number(match[1]));
  const uses = new Map(bodies.map((body) => [names(body)[0], [...names(body), ...pointedAt(constants(body))]]));

  const exported = header.match(/^ \((export|start).*/gm) ?? [];
  const needed = new Set([...exported.flatMap(names), ...pointedAt([...wordsInData(wasm)])]);
  for (const name of needed) {
    uses.get(name)?.forEach((used) => used.includes(GATE) || needed.add(used));
  }
  const later = [...uses.keys()].filter((name) => !needed.has(name));
  if (!later.some((name) => name.includes(GATE))) throw new Error(`The wasm has no ${GATE} to split at.`);
  return later.map((name) => name.replace(/^\$"?|"$/g, ""));
}

/**
 * Replaces `wasm` by two files, named by their contents.
 * @param {string} wasm
 * @returns {string[]} Their names: the first, then the later one.
 */
export function splitWasm(wasm) {
  const parts = ["watchfire", "later"].map((name) => join(dirname(wasm), name));
  // Chosen by gzipped size: merging similar functions saves bytes that gzip would have saved better.
  const passes = "--skip-pass=merge-similar-functions -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name";
  run(
    "wasm-opt",
    wasm,
    `--no-inline=*${GATE}*`,
    "--low-memory-unused",
    ...passes.split(" "),
    "--strip-producers",
    "-g",
    "-o",
    wasm,
  );
  const later = laterFunctions(wasm);
  run("wasm-split", wasm, `--split-funcs=${later.join(",")}`, "--no-placeholders", "-o1", parts[0], "-o2", parts[1]);
  rmSync(wasm);
  const hash = createHash("sha256");
  parts.forEach((part) => hash.update(readFileSync(part)));
  const suffix = `-${hash.digest("hex").slice(0, 16)}.wasm`;
  parts.forEach((part) => renameSync(part, part + suffix));
  return ["watchfire" + suffix, "later" + suffix];
}
