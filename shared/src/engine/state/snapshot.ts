import type { Battle, Encounter } from "./encounter.ts";
import { machine } from "./machine.ts";
import type { MachineState } from "./stepping.ts";

/** Raised whenever the state's shape changes, so that older snapshots are folded again. */
const SHAPE = 1;

interface Stored extends Omit<Encounter, "battle"> {
  shape: number;
  battle: Omit<Battle, "machine"> & { machine: Pick<MachineState, "value" | "context"> };
}

export function toSnapshot({ seq, table, battle }: Encounter): string {
  const { value, context } = battle.machine;
  const stored: Stored = {
    shape: SHAPE,
    seq,
    table,
    battle: { ...battle, machine: { value, context } },
  };
  return JSON.stringify(stored);
}

/** A snapshot is only a cache, so one that cannot be read is simply not there. */
export function fromSnapshot(text: string): Encounter | undefined {
  try {
    const { shape, seq, table, battle } = JSON.parse(text) as Stored;
    if (shape !== SHAPE) return undefined;
    return { seq, table, battle: { ...battle, machine: machine.resolveState(battle.machine) } };
  } catch {
    return undefined;
  }
}
