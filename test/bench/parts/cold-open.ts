import assert from "node:assert/strict";
import { durableRedis, Host } from "../host.ts";
import { LongFight } from "../long-fight.ts";
import type { Plan } from "../plan.ts";
import { type Findings, ratioAim, shown } from "../report.ts";
import { bounded, times } from "../rounds.ts";
import { Scope } from "../scope.ts";
import { mapValues, median, shuffled } from "../statistics.ts";
import { call } from "../table.ts";

const COMMITS = { short: 1000, long: 100_000, quick: 10_000 };
const WARM_UP_OPENINGS = 10;

type Stored = Awaited<ReturnType<LongFight["copyTo"]>>;

async function openingMs(host: Host, { id, gmToken, round }: Stored) {
  const start = performance.now();
  const view = await bounded("An opening", call(host, `/${id}/view`, gmToken));
  const ms = performance.now() - start;
  assert.equal(view.round, round);
  return ms;
}

/** Each round has a new server, which first opens other encounters so that its code is warm. */
export async function measure({ rounds, quick }: Plan, scope: Scope): Promise<Findings> {
  const redis = await durableRedis(scope);
  const fight = new LongFight().playTo({ commits: COMMITS.short });
  const others = await times(WARM_UP_OPENINGS, () => fight.copyTo(redis));
  const short = await fight.copyTo(redis);
  const commits = quick ? COMMITS.quick : COMMITS.long;
  const long = await fight.playTo({ commits }).copyTo(redis);

  const samples: Record<string, number[]> = { short: [], long: [] };
  for (let round = 0; round < rounds; round++) {
    await Scope.run(async (scope) => {
      const host = await Host.riposte(scope, redis);
      for (const other of others) await openingMs(host, other);
      for (const [name, stored] of shuffled(Object.entries({ short, long }))) {
        samples[name]!.push(await openingMs(host, stored));
      }
    });
  }
  const ms = mapValues(samples, median);
  const measure = `opening ${shown(commits)} commits cold, against ${shown(COMMITS.short)}`;
  const aims = ratioAim(measure, [2], "ms", ms.long, ms.short);
  return {
    title: "Opening cold",
    figures: { coldOpenMs: { [COMMITS.short]: ms.short, [commits]: ms.long } },
    aims: quick ? aims.map((aim) => ({ ...aim, met: null })) : aims,
    rows: [],
  };
}
