import { contenders } from "../contenders.ts";
import type { Plan } from "../plan.ts";
import { newTally, realPlayRoom } from "../real-play.ts";
import { type Findings, ratioAim } from "../report.ts";
import { compare, type Room, type Subject, times } from "../rounds.ts";
import { dialRiposte, sameWorkRoom } from "../same-work.ts";
import type { Scope } from "../scope.ts";
import { Table } from "../table.ts";

const [FEW, MANY] = [12, 120];
const ROOMS = 5;

export async function measure(plan: Plan, scope: Scope): Promise<Findings> {
  const host = await contenders.riposte!.start(scope);
  const works: Record<string, (count: number) => Promise<Room>> = {
    "same work": (count) => sameWorkRoom(dialRiposte(scope, host, count)),
  };
  for (const game of plan.quick ? plan.games.slice(0, 1) : plan.games) {
    works[game] = async (count) =>
      realPlayRoom(await Table.create(scope, host, game, count), newTally());
  }
  const subjects: Record<string, Subject> = {};
  for (const [work, open] of Object.entries(works)) {
    for (const count of [FEW, MANY]) {
      subjects[`${work} ${count}`] = { host, rooms: await times(ROOMS, () => open(count)) };
    }
  }
  const shorter = { ...plan, commands: 300, roundMs: 500, warmUp: 1000, warmUpMs: 1500 };
  const costs = await compare(shorter, "crowd", subjects, host);
  const found = Object.keys(works).map((work) => {
    const [few, many] = [costs[`${work} ${FEW}`]!.cpuUs, costs[`${work} ${MANY}`]!.cpuUs];
    return { work, few, many, ratio: many / few };
  });
  const worst = found.toSorted((a, b) => b.ratio - a.ratio)[0]!;
  const measure = `CPU a command, ${MANY} combatants against ${FEW}, at worst (${worst.work})`;
  return {
    title: "A crowd: CPU µs a command",
    figures: {
      crowdCpuUs: Object.fromEntries(
        found.map(({ work, few, many }) => [work, { [FEW]: few, [MANY]: many }]),
      ),
    },
    aims: ratioAim(measure, [10], "µs", worst.many, worst.few),
    rows: found.map(({ work, few, many, ratio }) => ({
      work,
      [`${FEW} combatants`]: few,
      [`${MANY} combatants`]: many,
      ratio,
    })),
  };
}
