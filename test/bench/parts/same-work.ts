import { say } from "../../../infra/processes.js";
import { atSameWork, contenders } from "../contenders.ts";
import type { Plan } from "../plan.ts";
import { costColumns, type Findings, ratioAim, shown } from "../report.ts";
import { bounded, CLIENTS, compare, inRounds, type Subject, verify } from "../rounds.ts";
import type { Scope } from "../scope.ts";
import { mapValues, median, total } from "../statistics.ts";

const MOST_BYTES = 300;
const ALONE = { commands: 300, ms: 500 };

/** One room plays while the others rest. Bytes are those written to its TCP sockets. */
async function alone({ host, rooms: [room] }: Subject) {
  const before = await host.ask<number[]>("bytesWritten");
  const waits = [];
  const deadline = performance.now() + ALONE.ms;
  while (waits.length < ALONE.commands && performance.now() < deadline) {
    const start = performance.now();
    await room!.step();
    waits.push(performance.now() - start);
  }
  const after = await host.ask<number[]>("bytesWritten");
  const bytes = after
    .map((written, socket) => (written - (before[socket] ?? 0)) / waits.length)
    .sort((a, b) => b - a)
    .slice(0, CLIENTS);
  return { p50Ms: median(waits), meanBytes: total(bytes) / CLIENTS, mostBytes: bytes[0]! };
}

function aimsOf(cpuUs: Figures, p50Ms: Figures, mostBytes: Figures) {
  const cpu = "CPU a command, same work, against";
  const bytes = [mostBytes.riposte].filter((bytes) => bytes !== undefined);
  return [
    ...ratioAim(`${cpu} the floor`, [1.5], "µs", cpuUs.riposte, cpuUs.floor),
    ...ratioAim(`${cpu} boardgame.io`, [1 / 3, "1/3"], "µs", cpuUs.riposte, cpuUs.boardgameio),
    ...bytes.map((bytes) => ({
      measure: "bytes a command to the client that gets most",
      aim: `under ${MOST_BYTES}`,
      figure: shown(bytes),
      met: bytes < MOST_BYTES,
    })),
    ...ratioAim("one room's p50, against the floor", [1.5], "ms", p50Ms.riposte, p50Ms.floor),
  ];
}

type Figures = Record<string, number>;

export async function measure(plan: Plan, scope: Scope): Promise<Findings> {
  const subjects: Record<string, Subject> = {};
  for (const name of plan.contenders) {
    say(`  starting ${name}`);
    subjects[name] = await atSameWork(scope, name);
  }
  const costs = await compare(plan, "same-work", subjects, subjects.riposte?.host);
  say("  one room alone");
  const lone = await inRounds(plan.rounds, subjects, (one) => bounded("One room", alone(one)));
  for (const subject of Object.values(subjects)) await verify(subject);

  const [p50Ms, meanBytes, mostBytes] = (["p50Ms", "meanBytes", "mostBytes"] as const).map((key) =>
    mapValues(lone, (rounds) => median(rounds.map((round) => round[key]))),
  ) as [Figures, Figures, Figures];
  const cpuUs = mapValues(costs, ({ cpuUs }) => cpuUs);
  return {
    title: "The same work",
    figures: {
      cpuPerCommandUs: cpuUs,
      oneRoomP50Ms: p50Ms,
      meanBytesPerClient: meanBytes,
      mostBytesPerClient: mostBytes,
      sameWork: costs,
    },
    aims: aimsOf(cpuUs, p50Ms, mostBytes),
    rows: Object.entries(costs).map(([name, cost]) => ({
      server: contenders[name]!.label,
      ...costColumns(cost),
      "one room, p50 ms": p50Ms[name]!,
      "mean bytes a client": meanBytes[name]!,
    })),
  };
}
