import { problem, type Problem } from "@riposte/shared/protocol";
import type { Limits } from "../limits/limits.ts";
import { workerBeside, Workshop } from "../limits/workshop.ts";
import type { Entry } from "../log/store.ts";

export interface Declaration {
  readonly bytes: Uint8Array;
  readonly limits: Limits;
}

export type Clearance =
  | { readonly name: string; readonly ruleset: string; readonly entries: readonly Entry[] }
  | { readonly problem: Problem };

const ALLOWANCE = { heapMb: 1024, deadlineMs: 120_000 };
const TOO_HEAVY = problem(
  "too-large",
  "This log takes too much time or memory to check here. The host can load it with `riposte import`.",
);

/** Where an uploaded log is vetted, away from the live tables. */
export class Customs extends Workshop<Declaration, Clearance> {
  constructor() {
    super(workerBeside(import.meta.url, "customs"), ALLOWANCE, { problem: TOO_HEAVY });
  }
}
