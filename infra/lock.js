// Lets one process at a time install or build. It runs before any package is installed.
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { say } from "./processes.js";

/**
 * The lock is a folder holding one file, named for its holder's process id. It is renamed into
 * place whole, and a dead holder's file is removed by name, so no two waiters can both take it.
 * @param {string} lock
 * @param {() => void | Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withLock(lock, work) {
  const claim = `${lock}.${process.pid}`;
  mkdirSync(claim, { recursive: true });
  writeFileSync(join(claim, String(process.pid)), "");
  for (let tries = 1; !take(claim, lock); tries++) {
    if (tries === 10) say(`Waiting for another build to finish (it holds ${lock}).`);
    for (const holder of holders(lock)) if (!isAnotherLiveProcess(holder)) release(lock, holder);
    await setTimeout(100);
  }
  try {
    await work();
  } finally {
    release(lock, process.pid);
  }
}

/** @type {(claim: string, lock: string) => boolean} */
function take(claim, lock) {
  return tolerating(["ENOTEMPTY", "EEXIST", "EPERM"], false, () => {
    renameSync(claim, lock);
    return true;
  });
}

/** @type {(lock: string) => number[]} */
function holders(lock) {
  return tolerating(["ENOENT"], [], () => readdirSync(lock).map(Number));
}

/** @type {(lock: string, holder: number) => void} */
function release(lock, holder) {
  rmSync(join(lock, String(holder)), { force: true });
  tolerating(["ENOENT", "ENOTEMPTY", "EEXIST"], undefined, () => rmdirSync(lock));
}

/** @type {(pid: number) => boolean} */
function isAnotherLiveProcess(pid) {
  // A container starts with the same ids each time, so a dead holder may have had ours.
  return pid !== process.pid && tolerating(["ESRCH", "EPERM"], false, () => process.kill(pid, 0));
}

/** @type {<T>(codes: string[], otherwise: T, attempt: () => T) => T} */
function tolerating(codes, otherwise, attempt) {
  try {
    return attempt();
  } catch (error) {
    if (codes.includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? "")) return otherwise;
    throw error;
  }
}
