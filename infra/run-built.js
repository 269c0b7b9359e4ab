// Runs a TypeScript program that needs the built product: the faults, the benchmark, the pictures.
import { spawnSync } from "node:child_process";
import { toolScript } from "./processes.js";
import { ensureBuilt } from "./setup.js";

await ensureBuilt();
const args = [toolScript("tsx"), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
