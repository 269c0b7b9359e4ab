import { assign, setup } from "xstate";
import type { FightEvent, PromptRole } from "../../protocol/index.ts";
import { evolve } from "./evolve.ts";
import { EMPTY_FIGHT, type FightState } from "./fight-state.ts";

export type Awaited = "nobody" | Exclude<PromptRole, "aside">;

/** The latest prompt that holds the fight up says what it waits on. */
function awaitedAfter(state: FightState, event: FightEvent): Awaited {
  if (event.type === "prompt.opened" && event.prompt.role !== "aside") return event.prompt.role;
  const closed = "id" in event ? event.id : undefined;
  const open = state.prompts.findLast(({ id, role }) => id !== closed && role !== "aside");
  return open && open.role !== "aside" ? open.role : "nobody";
}

/** All that a guard may ask about an event, so that equal cues mean equal transitions. */
export function cueOf(state: FightState, event: FightEvent): string | undefined {
  if (event.type.startsWith("prompt.")) return awaitedAfter(state, event);
  if (event.type === "fight.reopened") return state.ending?.during;
  if (event.type === "fight.ended")
    return state.prompts.length || state.active ? "busy" : "at rest";
  return undefined;
}

const fact = { actions: "evolve" } as const;

function to<Target extends string>(target: Target): { target: Target; actions: "evolve" } {
  return { target, actions: "evolve" };
}

const promptsChanged = (["nobody", "choice", "reaction", "interrupt", "gm"] as const).map(
  (awaited) => ({ ...to(`.${awaited}`), guard: { type: "cue", params: awaited } }) as const,
);

const reopenings = (["opening", "declaring", "acting", "closing"] as const).map(
  (phase) => ({ ...to(`running.round.${phase}`), guard: { type: "cue", params: phase } }) as const,
);

/** An encounter's timing: which events can follow which. What they do to the fight is `evolve`. */
export const machine = setup({
  types: {} as { context: FightState; events: FightEvent },
  actions: { evolve: assign(({ context, event }) => evolve(context, event)) },
  guards: { cue: ({ context, event }, cue: string) => cueOf(context, event) === cue },
}).createMachine({
  id: "encounter",
  options: { maxIterations: 100 },
  context: EMPTY_FIGHT,
  on: {
    "combatant.added": fact,
    "combatant.changed": fact,
    "pool.changed": fact,
    "condition.began": fact,
    "condition.ended": fact,
    moved: fact,
    "board.changed": fact,
    "terrain.painted": fact,
    "options.changed": fact,
  },
  initial: "setup",
  states: {
    setup: { on: { "fight.started": to("running") } },

    running: {
      type: "parallel",
      on: {
        "fight.ended": { ...to("ended"), guard: { type: "cue", params: "at rest" } },
        "ending.changed": fact,
        "go-ahead.given": fact,
        "procedure.began": fact,
        "procedure.ended": fact,
        "slot.spent": fact,
        "slot.passed": fact,
        "slot.inserted": fact,
        "slot.moved": fact,
        "step-in.changed": fact,
      },
      states: {
        round: {
          initial: "opening",
          states: {
            opening: { on: { "declaring.began": to("declaring") } },
            declaring: { on: { declared: fact, "acting.began": to("acting") } },
            acting: {
              initial: "between",
              states: {
                between: { on: { "slot.began": to("inSlot"), "closing.began": to("#closing") } },
                inSlot: { on: { "slot.ended": to("between") } },
              },
            },
            closing: { id: "closing", on: { "round.began": to("opening") } },
          },
        },
        waiting: {
          initial: "nobody",
          on: {
            "prompt.opened": promptsChanged,
            "prompt.answered": promptsChanged,
            "prompt.dropped": promptsChanged,
          },
          states: { nobody: {}, choice: {}, reaction: {}, interrupt: {}, gm: {} },
        },
        clock: {
          initial: "live",
          states: {
            live: { on: { "clock.paused": to("paused") } },
            paused: { on: { "clock.resumed": to("live") } },
          },
        },
      },
    },

    ended: { on: { "fight.reopened": reopenings } },
  },
});
