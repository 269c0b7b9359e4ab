import { durableRedis, Host } from "../host.ts";
import { LongFight } from "../long-fight.ts";
import type { Plan } from "../plan.ts";
import { newTally, realPlayRoom } from "../real-play.ts";
import { type Findings, ratioAim } from "../report.ts";
import { compare, type Subject } from "../rounds.ts";
import type { Scope } from "../scope.ts";
import { Table } from "../table.ts";

const [FIRST, LATE] = [1, 1000];
const ROOMS = 5;

/** Each room plays its one round again and again, by way of an undo that is not measured. */
export async function measure(plan: Plan, scope: Scope): Promise<Findings> {
  const redis = await durableRedis(scope);
  const host = await Host.riposte(scope, redis);
  const fight = new LongFight();
  const subjects: Record<string, Subject> = {};
  for (const round of [FIRST, LATE]) {
    fight.playTo({ round });
    const rooms = [];
    while (rooms.length < ROOMS) {
      const table = await Table.join(scope, host, await fight.copyTo(redis));
      rooms.push(await realPlayRoom(table, newTally(), (view) => view.round > round));
    }
    subjects[round] = { host, rooms };
  }
  const shorter = { ...plan, commands: plan.commands / 2, warmUp: plan.warmUp / 4 };
  const costs = await compare(shorter, "late-round", subjects, host);
  const measure = "CPU a command in round 1,000, against round 1";
  return {
    title: "A late round",
    figures: { byRound: costs },
    aims: ratioAim(measure, [1.2], "µs", costs[LATE]!.cpuUs, costs[FIRST]!.cpuUs),
    rows: [],
  };
}
