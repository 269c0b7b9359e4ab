#!/usr/bin/env node
import { existsSync } from "node:fs";

const bundle = new URL("../dist/riposte.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error("Riposte is not built yet: run `npm run build` in its folder.");
  process.exit(1);
}
await import(bundle.href);
