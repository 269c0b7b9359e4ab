import { once } from "node:events";
import type { Clearance, Declaration } from "./customs.ts";
import { BadLog } from "./log-file.ts";
import { vetLog } from "./vet-log.ts";

function clear({ bytes, limits }: Declaration): Clearance {
  try {
    const { encounter, entries } = vetLog(bytes, limits);
    return { name: encounter.table.name, ruleset: encounter.table.ruleset, entries };
  } catch (error) {
    if (error instanceof BadLog) return { problem: error.problem };
    throw error;
  }
}

const [declaration] = (await once(process, "message")) as [Declaration];
process.send?.(clear(declaration), () => process.exit());
