import { isTableEvent, type Commit, type Event, type Line } from "../../protocol/index.ts";
import type { Viewer } from "../commands/sender.ts";
import { Folding, type Encounter } from "../state/encounter.ts";
import { feedEntry } from "../state/feed.ts";
import type { FightState } from "../state/fight-state.ts";
import { lineView } from "./lines.ts";
import { Visibility } from "./visibility.ts";

/** A commit, between the state that it builds on (for an undo, its target) and the one it makes. */
export interface Step {
  readonly commit: Pick<Commit, "command" | "events">;
  readonly before: Encounter;
  readonly after: Encounter;
}

/** Each event that concerns the fight, with the fight as it left it. */
export function* eventsWithState({ commit, before }: Step): Generator<[Event, FightState]> {
  const folding = new Folding(before);
  for (const event of commit.events) {
    // After an undo, `before` holds the table of that time, which these events would not fit.
    if (event.type === "undone" || isTableEvent(event)) continue;
    folding.apply(event);
    yield [event, folding.fight];
  }
}

/** All that a commit told a viewer. One commit can say more than a view's feed holds. */
export function linesOf(step: Step, viewer: Viewer): Line[] {
  const visibility = new Visibility(step.after, viewer);
  const lines: Line[] = [];
  for (const [event, fight] of eventsWithState(step)) {
    if (event.type !== "noted" && event.type !== "rolled") continue;
    const line = lineView(visibility, feedEntry(event, fight, step.after.seq, step.after.at));
    if (line) lines.push(line);
  }
  return lines;
}
