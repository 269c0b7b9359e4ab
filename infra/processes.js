// Starts other programs the same way on Linux, macOS and Windows.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Set-up speaks on standard error, which leaves standard output to what was asked for.
 * @type {import("node:child_process").StdioOptions}
 */
export const toStderr = ["ignore", 2, 2];

/** @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (error) say(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/**
 * Finds a tool's own script, because its shim in node_modules/.bin needs a shell on Windows.
 * @param {string} name the package
 * @param {{ bin?: string, from?: string }} [where] the command, and the workspace that has it
 * @returns {string}
 */
export function toolScript(name, { bin = name, from = "." } = {}) {
  const folder = join(root, from, "node_modules", name);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof manifest.bin === "string" ? manifest.bin : manifest.bin[bin]);
}

/**
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function runNode(args, options) {
  return run(process.execPath, args, options);
}
