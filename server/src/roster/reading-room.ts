import type { RosterChoices, RosterReading } from "@riposte/shared/protocol";
import { refusal } from "@riposte/shared/roster";
import { type Allowance, workerBeside, Workshop } from "../limits/workshop.ts";

export interface RosterJob {
  ruleset: string;
  bytes: Uint8Array;
  choices: RosterChoices;
}

const ALLOWANCE: Allowance = { heapMb: 384, deadlineMs: 30_000 };
const TOO_HEAVY =
  "This file takes too much time or memory to read. Save the characters on their own, as CSV.";

export class ReadingRoom extends Workshop<RosterJob, RosterReading> {
  constructor(allowance: Partial<Allowance> = {}) {
    const worker = workerBeside(import.meta.url, "roster");
    super(worker, { ...ALLOWANCE, ...allowance }, refusal(TOO_HEAVY));
  }
}
