import { setTimeout as sleep } from "node:timers/promises";
import { say } from "../../../infra/processes.js";
import { durableRedis, Host } from "../host.ts";
import type { Plan } from "../plan.ts";
import { profiled } from "../profile.ts";
import { type Findings, shown } from "../report.ts";
import { bounded, CLIENTS, type Room, round, times, verify } from "../rounds.ts";
import { dialRiposte, sameWorkRoom } from "../same-work.ts";
import type { Scope } from "../scope.ts";
import { median, percentile } from "../statistics.ts";

const AIM = { tables: 1000, p99Ms: 50, kb: 250 };
const PERIOD_MS = 2000;
/** Enough to fill a table's feed, after which it stops growing. */
const WARM_UP_A_TABLE = { commands: 40, ms: 60 };

/** A command is timed from when it was due, so that a stall counts against all that it delays. */
async function keepPace(rooms: readonly Room[], ms: number) {
  const waits: number[] = [];
  const start = performance.now();
  async function play(room: Room, index: number) {
    const first = start + (PERIOD_MS * index) / rooms.length;
    for (let due = first; due < start + ms; due += PERIOD_MS) {
      await sleep(Math.max(0, due - performance.now()));
      const from = Math.min(due, performance.now());
      await room.step();
      waits.push(performance.now() - from);
    }
  }
  await bounded("Keeping pace", Promise.all(rooms.map(play)), ms + 60_000);
  return waits;
}

async function hold(plan: Plan, scope: Scope) {
  const redis = await durableRedis(scope);
  const host = await Host.riposte(scope, redis);
  const empty = await host.ask<NodeJS.MemoryUsage>("memory");
  const rooms = await times(plan.tables, () => sameWorkRoom(dialRiposte(scope, host)));
  say("  warming up");
  const seatedBytes = await redis.bytes();
  const { commands, ms } = WARM_UP_A_TABLE;
  const warm = await round({ host, rooms }, commands * rooms.length, ms * rooms.length);
  say("  keeping pace");
  const before = await host.cpuUs();
  const waits = await profiled(plan, "tables", host, () => keepPace(rooms, plan.holdMs));
  const after = await host.cpuUs();
  const full = await host.ask<NodeJS.MemoryUsage>("memory");
  const logBytes = (await redis.bytes()) - seatedBytes;
  await verify({ host, rooms });
  return {
    tables: rooms.length,
    sockets: rooms.length * CLIENTS,
    commands: waits.length,
    p50Ms: median(waits),
    p99Ms: percentile(waits, 0.99),
    worstMs: percentile(waits, 1),
    residentKbPerTable: (full.rss - empty.rss) / 1000 / rooms.length,
    heapKbPerTable: (full.heapUsed - empty.heapUsed) / 1000 / rooms.length,
    nodeCores: (after.node - before.node) / 1000 / plan.holdMs,
    redisCores: (after.redis - before.redis) / 1000 / plan.holdMs,
    redisBytesPerCommit: logBytes / (warm.commands + waits.length),
  };
}

export async function measure(plan: Plan, scope: Scope): Promise<Findings> {
  const held = await hold(plan, scope);
  const under = (what: string, most: number, unit: string, figure: number) => ({
    measure: `${shown(held.tables)} tables: ${what}`,
    aim: `under ${most} ${unit}`,
    figure: `${shown(figure)} ${unit}`,
    met: held.tables < AIM.tables ? null : figure < most,
  });
  const rows = {
    "p50 ms": held.p50Ms,
    "worst ms": held.worstMs,
    "heap kB a table": held.heapKbPerTable,
    "cores busy, Node": held.nodeCores,
    "cores busy, Redis": held.redisCores,
    "Redis bytes a commit": held.redisBytesPerCommit,
  };
  return {
    title: `${shown(held.tables)} tables, a command each every ${PERIOD_MS / 1000} s`,
    figures: { manyTables: held },
    aims: [
      under("p99, command to last client", AIM.p99Ms, "ms", held.p99Ms),
      under("resident memory a table", AIM.kb, "kB", held.residentKbPerTable),
    ],
    rows: [rows],
  };
}
