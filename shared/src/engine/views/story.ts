import type { Commit, Event, Line } from "../../protocol/index.ts";
import type { Viewer } from "../commands/sender.ts";
import { Folding, rewindOf, type Encounter } from "../state/encounter.ts";
import { feedEntry } from "../state/feed.ts";
import type { FightState } from "../state/fight-state.ts";
import { fightOf } from "../state/queries.ts";
import { Lens } from "./lens.ts";
import { lineView } from "./lines.ts";
import { standpointOf } from "./projector.ts";

/** A commit, between the state that it builds on (for an undo, its target) and the one it makes. */
export interface Step {
  readonly commit: Pick<Commit, "command" | "events">;
  readonly before: Encounter;
  readonly after: Encounter;
}

/** Each event, with the fight as it left it. An undo has none worth telling. */
export function* unfolding({ commit, before }: Step): Generator<[Event, FightState]> {
  if (rewindOf(commit) !== undefined) return;
  const folding = new Folding(before);
  for (const event of commit.events) {
    folding.apply(event);
    yield [event, folding.machine.context];
  }
}

export function lensOn(encounter: Encounter, viewer: Viewer): Lens {
  return new Lens(standpointOf(encounter, viewer), fightOf(encounter).combatants);
}

/** All that a commit told a viewer. One commit can say more than a view's feed holds. */
export function linesOf(step: Step, viewer: Viewer): Line[] {
  const lens = lensOn(step.after, viewer);
  const lines: Line[] = [];
  for (const [event, fight] of unfolding(step)) {
    if (event.type !== "noted" && event.type !== "rolled") continue;
    const line = lineView(lens, feedEntry(event, fight, step.after.seq));
    if (line) lines.push(line);
  }
  return lines;
}
