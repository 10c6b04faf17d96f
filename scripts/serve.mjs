import { serve } from "./lib/server.mjs";

const site = await serve("dist", { port: Number(process.argv[2]), maxAge: 0 });
console.log(`Watchfire is at ${site.url}`);
