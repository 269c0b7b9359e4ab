import type { Moment, SlotRef } from "../../protocol/index.ts";
import { slotKey } from "../state/fight-state.ts";
import type { Referee } from "./referee.ts";

/** Ends the conditions that named this moment. */
export function reach(referee: Referee, moment: Moment, slot?: SlotRef): void {
  const { combatants, round } = referee.state;
  for (const { id, conditions } of combatants) {
    for (const { key, label, rule, seenBy, until } of conditions) {
      if (until?.at !== moment || until.of !== slot?.who || round < (until.round ?? 0)) continue;
      if (slot && until.except === slotKey(slot)) continue;
      referee.record({ type: "condition.ended", who: id, key });
      // A game tells of its own conditions where they matter. Nobody else would tell of the GM's.
      if (!rule) referee.play.tell([{ who: id }, `: ${label} ends.`], seenBy);
    }
  }
}

export function startRound(referee: Referee): void {
  referee.roundsBegun++;
  referee.play.tell([`${referee.ruleset.words.round} ${referee.state.round}`], "all", "round");
  reach(referee, "round-start");
}

export function nextRound(referee: Referee): void {
  reach(referee, "round-end");
  referee.record({ type: "round.began" });
  startRound(referee);
  referee.settle();
}
