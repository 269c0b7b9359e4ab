import type { Encounter } from "./encounter.ts";
import { restore } from "./stepping.ts";

/** Raised whenever the state's shape changes, so that older snapshots are folded again. */
const SHAPE = 5;

export function toSnapshot(encounter: Encounter): string {
  return JSON.stringify({ shape: SHAPE, ...encounter });
}

/** A snapshot is only a cache, so one that cannot be read is simply not there. */
export function fromSnapshot(text: string): Encounter | undefined {
  try {
    const { shape, seq, at, table, battle, waits } = JSON.parse(text) as Encounter & {
      shape: number;
    };
    if (shape !== SHAPE) return undefined;
    return { seq, at, table, battle: { ...battle, machine: restore(battle.machine) }, waits };
  } catch {
    return undefined;
  }
}
