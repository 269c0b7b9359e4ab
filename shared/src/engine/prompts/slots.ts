import type { Condition, EventOf, Moment, SlotRef } from "../../protocol/index.ts";
import { recorderOf } from "../rules/facts.ts";
import { sceneOf } from "../rules/fight.ts";
import type { Figure } from "../rules/figure.ts";
import { turnOf } from "../rules/order.ts";
import type { Play } from "../rules/play.ts";
import { slotKey } from "../state/fight-state.ts";

/** Ends the conditions that named this moment. */
export function endConditionsAt(play: Play, moment: Moment, slot?: SlotRef): void {
  const { combatants, round } = sceneOf(play).state;
  const isDue = ({ until, rule, effect }: Condition): boolean => {
    if (!until || round < (until.round ?? 0)) return false;
    if (until.at === moment && until.of === slot?.who)
      return !slot || until.except !== slotKey(slot);
    // One that waits for the turn of somebody who has left, or has had none, ends with the round.
    if (moment !== "round-end" || until.of === undefined || (rule && !effect)) return false;
    return (
      !play.figure(until.of).present ||
      (until.round !== undefined && !sceneOf(play).state.marks.some(({ who }) => who === until.of))
    );
  };
  for (const { id, conditions } of combatants) {
    for (const condition of conditions) {
      if (!isDue(condition)) continue;
      play.end(play.figure(id), condition);
      // A game tells of its own conditions where they matter. Nobody else would tell of the GM's.
      if (!condition.rule) play.tell([{ who: id }, `: ${condition.label} ends.`], condition.seenBy);
    }
  }
}

/** A held slot becomes the active one: between slots, or `ahead` of an attacker's dice. */
export function useHold(play: Play, slot: SlotRef, ahead?: Figure): void {
  const holder = play.figure(slot.who);
  recorderOf(play).record({ type: "slot.began", slot, ...(ahead && { interrupting: ahead.id }) });
  if (ahead) play.say`${holder} steps in ahead of ${ahead}.`;
  else play.say`${holder} steps in.`;
}

/** Ends the active slot. If it was an interrupt, the slot that it put aside is active again. */
export function closeSlot(play: Play, as: EventOf<"slot.ended">["as"]): void {
  const { ruleset, state } = sceneOf(play);
  if (!state.active) return;
  const turn = turnOf(play, state.active);
  recorderOf(play).record({ type: "slot.ended", as });
  if (as === "put-back") return;

  if (as === "done") {
    endConditionsAt(play, "slot-end", turn.slot);
    ruleset.afterSlot?.(play, turn);
  } else if (!turn.held) {
    play.say`${turn.who} holds an action for later.`;
    ruleset.hold?.began?.(play, turn);
  }
}
