import { createActor, type SnapshotFrom } from "xstate";
import type { FightEvent, Phase, Status } from "../../protocol/index.ts";
import { machine, type Awaited } from "./machine.ts";

export type MachineState = SnapshotFrom<typeof machine>;

type Scope = Parameters<typeof machine.transition>[2];

// xstate's own `transition()` builds an actor for every event, at six times the cost. The scope of
// one idle actor serves as well, but it is an internal: a test checks that the two agree.
const idle = createActor(machine);
const scope = (idle as unknown as { _actorScope: Scope })._actorScope;

export const INITIAL_MACHINE: MachineState = idle.getSnapshot();

export function step(state: MachineState, event: FightEvent): MachineState {
  const next = machine.transition(state, event, scope);
  if (next === state) {
    throw new Error(`"${event.type}" cannot happen in ${JSON.stringify(state.value)}`);
  }
  return next;
}

export interface Timing {
  readonly status: Status;
  readonly phase: Phase | null;
  readonly awaited: Awaited;
  readonly paused: boolean;
}

export function timingOf({ value }: MachineState): Timing {
  if (typeof value === "string")
    return { status: value, phase: null, awaited: "nobody", paused: false };
  const { round, waiting, clock } = value.running;
  return {
    status: "running",
    phase: typeof round === "string" ? round : "acting",
    awaited: waiting,
    paused: clock === "paused",
  };
}
