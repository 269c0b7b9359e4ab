import type { Event } from "../protocol/index.ts";
import type { Luck } from "./dice/luck.ts";
import type { Ruleset } from "./rules/ruleset.ts";
import type { Encounter } from "./state/encounter.ts";
import { decide } from "./commands/decide.ts";
import { fightOf, timingIn } from "./state/queries.ts";

export const ROUND_CAP = 100;

export interface PlayedOut {
  readonly encounter: Encounter;
  /** False if it reached the cap on rounds. */
  readonly finished: boolean;
  readonly faults: unknown[];
}

/** Lets the automatic player answer everything, from any state, until the fight ends. */
export function playOut(
  ruleset: Ruleset,
  from: Encounter,
  luck: Luck,
  {
    rounds = ROUND_CAP,
    observe,
  }: { rounds?: number; observe?: (events: readonly Event[], after: Encounter) => void } = {},
): PlayedOut {
  const lastRound = fightOf(from).round + rounds;
  const faults: unknown[] = [];
  let encounter = from;
  while (timingIn(encounter).status !== "ended" && fightOf(encounter).round <= lastRound) {
    const { status, paused } = timingIn(encounter);
    const type = status === "setup" ? "start" : paused ? "resume" : "autoplay";
    const decision = decide(ruleset, encounter, { id: "", type }, { sender: { kind: "gm" }, luck });
    if (!decision.ok) throw new Error(decision.problem.message);
    encounter = decision.next;
    faults.push(...decision.faults);
    observe?.(decision.events, encounter);
  }
  return { encounter, finished: timingIn(encounter).status === "ended", faults };
}
