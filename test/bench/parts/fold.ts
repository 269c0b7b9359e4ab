import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import { root } from "../../../infra/processes.js";
import type { Plan } from "../plan.ts";
import { type Findings, shown } from "../report.ts";
import { bounded } from "../rounds.ts";
import type { Scope } from "../scope.ts";

const LEAST_RATE = 100_000;

export async function measure({ games, rounds, quick }: Plan, scope: Scope): Promise<Findings> {
  const outfile = join(scope.folder(), "fold.mjs");
  const entryPoints = [join(root, "test/bench/fold.worker.ts")];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  const events = quick ? 15_000 : 40_000;
  const worker = new Worker(outfile, { execArgv: [], workerData: { games, rounds, events } });
  scope.defer(() => worker.terminate());
  const rates: Record<string, number> = (await bounded("Folding", once(worker, "message")))[0];
  const [game, slowest] = Object.entries(rates).sort(([, a], [, b]) => a - b)[0]!;
  return {
    title: "Events folded a second",
    figures: { foldEventsPerSecond: rates },
    aims: [
      {
        measure: "events folded a second, in the slowest game",
        aim: `at least ${shown(LEAST_RATE)}`,
        figure: `${shown(slowest)} (${game})`,
        met: slowest >= LEAST_RATE,
      },
    ],
    rows: [rates],
  };
}
