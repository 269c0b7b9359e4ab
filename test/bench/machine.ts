import { execFileSync } from "node:child_process";
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../infra/programs.js";
import { shown } from "./report.ts";
import type { Scope } from "./scope.ts";
import { median } from "./statistics.ts";

/** A temporary folder that is held in memory syncs for nothing, and this shows it. */
function syncMs(folder: string) {
  const file = openSync(join(folder, "synced"), "a");
  const samples = Array.from({ length: 50 }, () => {
    const start = performance.now();
    writeSync(file, "x".repeat(300));
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return median(samples);
}

export function readMachine(scope: Scope) {
  const redis = findProgram("redis-server");
  return {
    cores: availableParallelism(),
    cpu: cpus()[0]?.model.trim(),
    memoryGb: totalmem() / 1e9,
    system: type(),
    node: process.versions.node,
    redis: redis && /v=(\S+)/.exec(execFileSync(redis, ["--version"], { encoding: "utf8" }))?.[1],
    syncMs: syncMs(scope.folder()),
    loadAtStart: loadavg()[0]!,
  };
}

export function describeMachine(machine: ReturnType<typeof readMachine>) {
  const { cores, cpu, memoryGb, system, node, redis = "absent", syncMs, loadAtStart } = machine;
  return (
    `${cores} cores of ${cpu}, ${shown(memoryGb)} GB, ${system}, Node ${node}, Redis ${redis}. ` +
    `A synced write took ${shown(syncMs)} ms, and the load at the start was ${shown(loadAtStart)}.`
  );
}
