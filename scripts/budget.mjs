// Fails when the files that the first roll needs outgrow the budget. A browser test checks that it needs no others.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 220_000;

const needed = readdirSync("dist").filter((name) => /^(index\.html|icon\.svg|manifest\..*|watchfire-.*)$/.test(name));
const bytes = needed.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
console.log(`${bytes} gzipped bytes until ready, of a budget of ${BUDGET}`);
if (bytes > BUDGET) process.exit(1);
