import type { EventOf, SlotRef } from "../../protocol/index.ts";
import { hasUpkeep } from "../abilities/with-abilities.ts";
import { actionQuestion, HOLD } from "../prompts/actions.ts";
import { pose } from "../prompts/posing.ts";
import { closeSlot, endConditionsAt, useHold } from "../prompts/slots.ts";
import type { Choice } from "../rules/choice.ts";
import type { Figure } from "../rules/figure.ts";
import { isProblem } from "../rules/menu.ts";
import type { Place, TurnArgs } from "../rules/order.ts";
import type { Given } from "../rules/recorder.ts";
import { isHeld, markOf, outermostSlot, sameSlot, type FightState } from "../state/fight-state.ts";
import type { Referee } from "./referee.ts";
import { begin } from "./runner.ts";

/** A slot that was held, or put back, has had its start and its upkeep. */
export function beginSlot(referee: Referee, slot: SlotRef, chosen?: Given): void {
  const { play, state } = referee;
  if (isHeld(state, slot)) return useHold(play, slot);
  referee.record({ type: "slot.began", slot });
  const isFirstTime = markOf(state, slot) !== "begun";
  if (isFirstTime) endConditionsAt(play, "slot-start", slot);
  if (isFirstTime && hasUpkeep(play, play.figure(slot.who)))
    begin(referee, { kind: "upkeep", ...(chosen && { chosen }) });
  else referee.chosen = chosen;
}

export function endSlot(referee: Referee, as: EventOf<"slot.ended">["as"]): void {
  referee.atOnce((play) => closeSlot(play, as));
}

/** Plays the active slot. */
export function takeTurn(referee: Referee, choice: Choice): void {
  if (choice.id === HOLD) endSlot(referee, "held");
  else begin(referee, { kind: "action", answer: choice.answer, forced: choice.forced }, choice);
}

/** Plays the answer that took the slot, if its upkeep has left that possible. Says whether it did. */
export function takeChosenTurn(referee: Referee): boolean {
  const { chosen, state, scene } = referee;
  referee.chosen = undefined;
  if (!chosen || !state.active) return false;
  const { menu } = pose(scene, {
    kind: actionQuestion.kind,
    who: state.active.slot.who,
    args: state.active,
  });
  const choice = scene.attempt(() => menu.read(chosen.answer, chosen.forced), undefined);
  if (!choice || isProblem(choice)) return false;
  takeTurn(referee, choice);
  return true;
}

export function lapse(referee: Referee, slot: SlotRef): void {
  referee.record({ type: "slot.passed", slot });
  referee.play.say`${referee.play.figure(slot.who)}'s held action goes unused.`;
  endConditionsAt(referee.play, "slot-end", slot);
}

/** Where the round has got to: the slot under way, the first being asked, or the last one spent. */
function presentIn(
  order: readonly Place[],
  state: FightState,
  newcomers: ReadonlySet<Figure>,
): number {
  const asked = state.prompts.find(({ kind, stack }) => kind === actionQuestion.kind && !stack);
  const turn = outermostSlot(state) ?? (asked?.args as TurnArgs | undefined);
  if (turn && !turn.held) return order.findIndex(({ slot }) => sameSlot(slot, turn.slot));
  return order.findLastIndex(
    ({ who, mark }) => !newcomers.has(who) && mark !== undefined && mark !== "forfeit",
  );
}

/** Newcomers whose places in this round have already gone by act in the next. */
export function admit(referee: Referee, ids: readonly string[]): void {
  const { play, ruleset, timing } = referee;
  const newcomers = new Set(ids.map((id) => play.figure(id)));
  const opensLater = timing.phase === "opening" && timing.stage !== "procedure";
  if (timing.status === "setup" || opensLater) return;
  for (const who of newcomers) referee.atOnce((play) => ruleset.join?.(play, who));
  if (timing.phase !== "acting") return;

  const order = play.order();
  const now = presentIn(order, referee.state, newcomers);
  for (const place of order.slice(0, Math.max(0, now))) {
    const together = place.anyOrder && place.group === order[now]?.group;
    if (newcomers.has(place.who) && !place.mark && !together)
      referee.record({ type: "slot.passed", slot: place.slot });
  }
}
