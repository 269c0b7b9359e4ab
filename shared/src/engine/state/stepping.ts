import { initialTransition, transition, type SnapshotFrom } from "xstate";
import type { FightEvent, Phase, Status } from "../../protocol/index.ts";
import { evolve } from "./evolve.ts";
import type { FightState } from "./fight-state.ts";
import { cueOf, machine, type Awaited } from "./machine.ts";

type Value = SnapshotFrom<typeof machine>["value"];

/** The machine's snapshot, as plain data. */
export interface MachineState {
  readonly value: Value;
  readonly context: FightState;
}

export interface Timing {
  readonly status: Status;
  readonly phase: Phase | null;
  readonly awaited: Awaited;
  readonly paused: boolean;
}

/**
 * One of the machine's fifty-odd states, with the transitions that xstate has worked out from it.
 * Working one out costs ten times what the rest of a fold does, and gives the same every time.
 */
interface Known {
  readonly value: Value;
  readonly timing: Timing;
  readonly next: Map<FightEvent["type"], Map<string | undefined, Known>>;
}

const byName = new Map<string, Known>();
const byValue = new Map<Value, Known>();

function known(value: Value): Known {
  let state = byValue.get(value) ?? byName.get(JSON.stringify(value));
  if (!state) {
    state = { value, timing: readTiming(value), next: new Map() };
    byName.set(JSON.stringify(value), state);
    byValue.set(value, state);
  }
  return state;
}

function readTiming(value: Value): Timing {
  if (typeof value === "string")
    return { status: value, phase: null, awaited: "nobody", paused: false };
  const { round, waiting, clock } = value.running;
  const phase = typeof round === "string" ? round : "acting";
  return { status: "running", phase, awaited: waiting, paused: clock === "paused" };
}

/** Throws if the machine has no such state. */
export function restore(state: MachineState): MachineState {
  return { value: known(machine.resolveState(state).value).value, context: state.context };
}

export const INITIAL_MACHINE = restore(initialTransition(machine)[0]);

export function timingOf({ value }: MachineState): Timing {
  return known(value).timing;
}

export function takes(state: MachineState, event: FightEvent): boolean {
  return machine.resolveState(state).can(event);
}

/** Feeds the machine. xstate would drop an event that it cannot take; here that is an error. */
export function step(state: MachineState, event: FightEvent): MachineState {
  const { next } = known(state.value);
  const cue = cueOf(state.context, event);
  const remembered = next.get(event.type)?.get(cue);
  if (remembered) return { value: remembered.value, context: evolve(state.context, event) };

  if (!takes(state, event))
    throw new Error(`"${event.type}" cannot happen in ${JSON.stringify(state.value)}`);
  const [{ value, context }] = transition(machine, machine.resolveState(state), event);
  const target = known(value);
  next.set(
    event.type,
    (next.get(event.type) ?? new Map<string | undefined, Known>()).set(cue, target),
  );
  return { value: target.value, context };
}
