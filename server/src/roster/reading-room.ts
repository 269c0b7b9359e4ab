import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { RosterChoices, RosterReading } from "@riposte/shared/protocol";
import { refusal } from "@riposte/shared/roster";

export interface RosterJob {
  ruleset: string;
  bytes: Uint8Array;
  choices: RosterChoices;
}

const ALLOWANCE = { heapMb: 384, deadlineMs: 30_000 };
const MOST_WAITING = 16;
const MOST_FROM_ONE = 3;
const TOO_HEAVY =
  "This file takes too much time or memory to read. Save the characters on their own, as CSV.";

const fromSource = import.meta.url.endsWith(".ts");
const WORKER = new URL(`roster.worker.${fromSource ? "ts" : "js"}`, import.meta.url);

/**
 * Reads files one at a time, each in a process of its own, so that no file can hold up a live
 * table. A thread would not do: one that runs out of memory can take its process with it.
 */
export class ReadingRoom {
  readonly #allowance: typeof ALLOWANCE;
  #last: Promise<unknown> = Promise.resolve();
  /** Who each unanswered file is from. */
  readonly #waiting: string[] = [];

  constructor(allowance: Partial<typeof ALLOWANCE> = {}) {
    this.#allowance = { ...ALLOWANCE, ...allowance };
  }

  hasRoomFor(sender: string): boolean {
    const theirs = this.#waiting.filter((other) => other === sender);
    return this.#waiting.length < MOST_WAITING && theirs.length < MOST_FROM_ONE;
  }

  read(job: RosterJob, sender = ""): Promise<RosterReading> {
    this.#waiting.push(sender);
    const reading = this.#last.then(() => this.#apart(job)).finally(() => this.#waiting.shift());
    this.#last = reading.catch(() => undefined);
    return reading;
  }

  #apart(job: RosterJob): Promise<RosterReading> {
    const loader = fromSource ? ["--import", "tsx"] : [];
    const child = fork(fileURLToPath(WORKER), {
      execArgv: [`--max-old-space-size=${this.#allowance.heapMb}`, ...loader],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      timeout: this.#allowance.deadlineMs,
      killSignal: "SIGKILL",
    });
    let complaint = "";
    child.stderr?.on(
      "data",
      (text: Buffer) => (complaint = (complaint + String(text)).slice(-4000)),
    );
    return new Promise((resolve, reject) => {
      child.once("message", (reading: RosterReading) => resolve(reading));
      child.on("error", reject);
      child.once("close", (code) => {
        // Node gives 1 for an uncaught error, which is a fault of ours and not of the file.
        if (code === 1) reject(new Error(`The roster reader failed: ${complaint}`));
        else resolve(refusal(TOO_HEAVY));
      });
      // A send fails only if the child has gone, and "close" reports that.
      child.send(job, () => undefined);
    });
  }
}
