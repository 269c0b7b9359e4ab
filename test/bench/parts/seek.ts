import { durableRedis } from "../host.ts";
import type { Plan } from "../plan.ts";
import { type Findings, shown } from "../report.ts";
import type { Scope } from "../scope.ts";
import { measureSeeking } from "../seek.ts";

export async function measure({ quick }: Plan, scope: Scope): Promise<Findings> {
  const { url: redisUrl } = await durableRedis(scope);
  const found = await measureSeeking({ redisUrl, ...(quick && { commits: 1000, seeks: 50 }) });
  return {
    title: `Seeking in ${shown(found.commits)} commits of ${found.game}`,
    figures: { seek: found },
    aims: [],
    rows: Object.entries({ GM: found.gm, player: found.player }).map(([viewer, times]) => ({
      viewer,
      "first request, ms": times.indexMs,
      "longest stall, ms": times.longestStallMs,
      "seek, p50 ms": times.p50Ms,
      "p99 ms": times.p99Ms,
    })),
  };
}
