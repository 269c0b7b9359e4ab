// Drives rooms against a server, in shuffled rounds, and takes the medians.
import { say } from "../../infra/processes.js";
import type { Host } from "./host.ts";
import type { Plan } from "./plan.ts";
import { profiled } from "./profile.ts";
import { mapValues, median, shuffled, total } from "./statistics.ts";

export const ROOMS = 50;
export const CLIENTS = 5;
const BURST = 20;
const PATIENCE_MS = 120_000;

/** A GM and four players, with at most one command under way. */
export interface Room {
  /** Sends a command and waits for its effect. False if there is none to send until `rewind`. */
  step(): Promise<boolean>;
  /** Not measured. */
  rewind?(): Promise<void>;
  /** Throws unless every client holds the state that it should. */
  verify(): Promise<void>;
}

export interface Subject {
  readonly host: Host;
  readonly rooms: readonly Room[];
}

export async function bounded<Result>(what: string, work: Promise<Result>, ms = PATIENCE_MS) {
  let timer;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${what} took over ${ms / 1000} s.`)), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Ten at a time, so that connections do not overflow the listener's queue. */
export async function times<Made>(count: number, make: (index: number) => Promise<Made>) {
  const made: Made[] = [];
  let next = 0;
  const lane = async () => {
    for (let index; (index = next++) < count;) made[index] = await bounded("A room", make(index));
  };
  await Promise.all(Array.from({ length: 10 }, lane));
  return made;
}

async function burst(room: Room, deadline: number) {
  let commands = 0;
  while (commands < BURST && (await room.step())) {
    commands++;
    if (performance.now() > deadline) break;
  }
  return commands;
}

/** All rooms play at once, in bursts. The meters run only during the bursts. */
export async function round({ host, rooms }: Subject, commands: number, ms: number) {
  const sum = { commands: 0, nodeUs: 0, redisUs: 0, ms: 0 };
  while (sum.commands < commands && sum.ms < ms) {
    await bounded("A rewind", Promise.all(rooms.map(async (room) => room.rewind?.())));
    const before = await host.cpuUs();
    const start = performance.now();
    const bursts = rooms.map((room) => burst(room, start + ms - sum.ms));
    sum.commands += total(await bounded("A burst of commands", Promise.all(bursts)));
    sum.ms += performance.now() - start;
    const after = await host.cpuUs();
    sum.nodeUs += after.node - before.node;
    sum.redisUs += after.redis - before.redis;
  }
  return sum;
}

/** Measures each subject once a round, in a new order each round. */
export async function inRounds<Item, Sample>(
  rounds: number,
  subjects: Record<string, Item>,
  measure: (subject: Item) => Promise<Sample>,
) {
  const samples = mapValues(subjects, (): Sample[] => []);
  for (let count = 1; count <= rounds; count++) {
    say(`  round ${count} of ${rounds}`);
    for (const [name, subject] of shuffled(Object.entries(subjects))) {
      samples[name]!.push(await measure(subject));
    }
  }
  return samples;
}

export async function verify({ rooms }: Subject) {
  await times(rooms.length, (index) => rooms[index]!.verify());
}

export type Cost = ReturnType<typeof costOf>;

function costOf(rounds: Awaited<ReturnType<typeof round>>[]) {
  const cpuUs = rounds.map(({ nodeUs, redisUs, commands }) => (nodeUs + redisUs) / commands);
  return {
    cpuUs: median(cpuUs),
    leastCpuUs: Math.min(...cpuUs),
    mostCpuUs: Math.max(...cpuUs),
    redisUs: median(rounds.map(({ redisUs, commands }) => redisUs / commands)),
    perSecond: median(rounds.map(({ commands, ms }) => (1000 * commands) / ms)),
    commands: total(rounds.map(({ commands }) => commands)),
  };
}

/** Warms every subject alike, measures its CPU a command, and checks every client. */
export async function compare(
  plan: Plan,
  part: string,
  subjects: Record<string, Subject>,
  ours: Host | undefined,
) {
  say("  warming up");
  for (const subject of Object.values(subjects)) {
    await round(subject, plan.warmUp, plan.warmUpMs);
  }
  const samples = await profiled(plan, part, ours, () =>
    inRounds(plan.rounds, subjects, (subject) => round(subject, plan.commands, plan.roundMs)),
  );
  for (const subject of Object.values(subjects)) await verify(subject);
  return mapValues(samples, costOf);
}
