// `npm run dev`: the server restarts on a change, and Vite reloads the client and proxies to it.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { root, say, toolScript } from "./processes.js";
import { ensureInstalled } from "./setup.js";

await ensureInstalled();
say("Open Vite's address below: it passes the API and the socket on to the server.");

const watch = ["watch", "--clear-screen=false", "server/src/cli/main.ts", "serve"];
const children = [
  start(".", [toolScript("tsx"), ...watch, ...process.argv.slice(2)]),
  start("client", [toolScript("vite", { from: "client" }), "--clearScreen", "false"]),
];
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop(0));
for (const child of children) child.on("exit", (code) => stop(code ?? 1));

/** @type {(folder: string, args: string[]) => import("node:child_process").ChildProcess} */
function start(folder, args) {
  return spawn(process.execPath, args, {
    cwd: join(root, folder),
    // The port is the one that Vite's proxy expects.
    env: { ...process.env, PORT: "4600" },
    stdio: ["ignore", "inherit", "inherit"],
  });
}

/** @param {number} code */
function stop(code) {
  process.exitCode ??= code;
  for (const child of children) child.kill();
}
