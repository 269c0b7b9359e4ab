import type { Ruleset } from "@riposte/shared/engine";
import type { FastifyBaseLogger } from "fastify";
import type { Pace } from "../config.ts";
import type { Limits } from "../limits/limits.ts";
import type { LogStore } from "../log/store.ts";

/** Running totals. They are plain numbers, read only when metrics are asked for. */
export class Tally {
  commits = 0;
  duplicates = 0;
  refusals = 0;
  conflicts = 0;
  storeFailures = 0;
  historiesLost = 0;
  faults = 0;
  stalledReaders = 0;
}

/** What all of a node's encounters share. */
export interface Services {
  readonly store: LogStore;
  readonly rulesets: ReadonlyMap<string, Ruleset>;
  readonly limits: Limits;
  readonly pace: Pace;
  readonly log: Pick<FastifyBaseLogger, "info" | "warn" | "error">;
  readonly tally: Tally;
  /** Tells this process from the other nodes. */
  readonly node: string;
  /** Names the client's build. */
  readonly build: string;
}
