import { mkdirSync, writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { resolve } from "node:path";
import { say } from "../../infra/processes.js";
import type { Host } from "./host.ts";
import type { Plan } from "./plan.ts";

const LISTED = 40;

/** With --profile, samples the host while the work is done. */
export async function profiled<Result>(
  { profile: folder }: Plan,
  part: string,
  host: Host | undefined,
  work: () => Promise<Result>,
) {
  if (folder === undefined || !host) return work();
  mkdirSync(folder, { recursive: true });
  await host.ask("startProfile");
  const result = await work();
  const profile = await host.ask<Profiler.Profile>("stopProfile");
  const file = resolve(folder, `${part}.cpuprofile`);
  writeFileSync(file, JSON.stringify(profile));
  say(`${largestCosts(profile)}\nWrote ${file}`);
  return result;
}

/** Shares of the samples that were not idle: in a function itself, and with all that it calls. */
function largestCosts({ nodes }: Profiler.Profile) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const costs = new Map<string, { self: number; all: number }>();
  function visit(
    { callFrame, hitCount = 0, children = [] }: Profiler.ProfileNode,
    above: string[],
  ) {
    const { functionName, url, lineNumber } = callFrame;
    if (functionName === "(idle)") return 0;
    const name = `${functionName || "(anonymous)"} ${url.split("/").at(-1)}:${lineNumber + 1}`;
    let all = hitCount;
    for (const id of children) all += visit(byId.get(id)!, [...above, name]);
    const cost = costs.get(name) ?? { self: 0, all: 0 };
    costs.set(name, {
      self: cost.self + hitCount,
      all: cost.all + (above.includes(name) ? 0 : all),
    });
    return all;
  }
  const busy: number = visit(nodes[0]!, []);
  const share = (samples: number) => `${((100 * samples) / busy).toFixed(1).padStart(6)}%`;
  const top = (by: "self" | "all") =>
    [...costs]
      .sort(([, a], [, b]) => b[by] - a[by])
      .slice(0, LISTED)
      .map(([name, { self, all }]) => `${share(self)}${share(all)}  ${name}`);
  const heading = "   self    all";
  return [`${heading}  by self`, ...top("self"), `${heading}  by all`, ...top("all")].join("\n");
}
