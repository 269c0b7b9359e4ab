import { fork, type ChildProcess } from "node:child_process";
import { fileURLToPath } from "node:url";
import {
  handsFor,
  playBatch,
  reportOf,
  Run,
  type Hand,
  type Plan,
  type Played,
  type Report,
} from "@riposte/shared/lab";
import { rulesets } from "@riposte/shared/rulesets";

const fromSource = import.meta.url.endsWith(".ts");
const WORKER = fileURLToPath(new URL(`lab.worker.${fromSource ? "ts" : "js"}`, import.meta.url));

const ownHand: Hand = (batch) => Promise.resolve(playBatch(rulesets, batch));

function startWorker(): ChildProcess {
  return fork(WORKER, {
    execArgv: fromSource ? ["--import", "tsx"] : [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

function handOf(worker: ChildProcess): Hand {
  let waiting: { resolve(played: Played[]): void; reject(error: Error): void } | undefined;
  worker.on("message", (played: Played[]) => waiting?.resolve(played));
  worker.on("error", (error) => waiting?.reject(error));
  worker.on("exit", (code, signal) =>
    waiting?.reject(new Error(`A worker stopped early, with ${signal ?? `code ${code}`}.`)),
  );
  return (batch) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      worker.send(batch);
    });
}

/** For the command line only: with one worker it keeps this process busy until it is done. */
export async function simulate(
  plan: Plan,
  { fights, workers }: { fights: number; workers: number },
  onProgress?: (done: number) => void,
): Promise<Report> {
  const hands = handsFor(fights, workers);
  const children = hands > 1 ? Array.from({ length: hands }, startWorker) : [];
  const run = new Run(plan, fights);
  try {
    await run.play(hands > 1 ? children.map(handOf) : [ownHand], onProgress);
  } finally {
    for (const child of children) child.kill();
  }
  return reportOf(plan, run.batches);
}
