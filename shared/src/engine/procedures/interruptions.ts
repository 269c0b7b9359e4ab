import type { Choice } from "../rules/choice.ts";
import type { Figure } from "../rules/figure.ts";
import type { Action, Threat } from "../rules/ruleset.ts";
import { actionQuestion, HOLD, perform, runAction } from "../timing/actions.ts";
import { turnOf } from "../timing/order.ts";
import { mayInterrupt, STEP_IN, WAIT, windowOptions, windowQuestion } from "../timing/window.ts";
import type { Play, Procedure } from "./play.ts";

/**
 * The window after an attacker has declared and moved, and before the dice. Holders may step in,
 * and targets may take an any-time action. Says whether the attack goes on: `recheck` gives the
 * reason if whatever happened has made it impossible.
 */
export function* interruptions<Sheet>(
  play: Play<Sheet>,
  threat: Threat<Sheet>,
  recheck: () => string | undefined,
): Procedure<boolean> {
  const { attacker, targets, kind } = threat;
  const asked = inRulesOrder(play, threat).filter(
    (who) => windowOptions(play.seenBy(who), who, threat).length > 1,
  );
  if (asked.length === 0) return true;

  const args = { attacker: attacker.id, targets: targets.map(({ id }) => id), kind };
  const choices = yield* play.askAll(
    windowQuestion,
    asked.map((who) => ({ who, args })),
  );
  for (const choice of choices) {
    if (choice.id !== STEP_IN && choice.id !== WAIT)
      yield* runAction(play, choice.option as Action, choice);
  }
  for (const [index, who] of asked.entries()) {
    if (choices[index]?.id === STEP_IN && attacker.able) yield* stepIn(play, who, threat);
  }

  const gone = targets.length > 0 && !targets.some((target) => target.present);
  const reason = !attacker.able ? "it cannot go on" : gone ? "its target is gone" : recheck();
  if (reason) {
    play.say`${attacker}'s action is lost.`;
    play.confide`${attacker}'s action failed because: ${reason}`;
  }
  return !reason;
}

/** Never the order in which the answers happened to arrive. */
function inRulesOrder(play: Play, { targets }: Threat): Figure[] {
  const { holds } = play.scene.state;
  const holders = holds.length
    ? play
        .order()
        .map(({ who }) => who)
        .filter((who) => play.heldSlot(who))
    : [];
  const unlisted = holds.map(({ slot }) => play.figure(slot.who));
  return [...new Set([...holders, ...unlisted, ...targets])].filter((who) => who.able);
}

function* stepIn(play: Play, who: Figure, threat: Threat): Procedure {
  const slot = play.heldSlot(who);
  if (!slot || !mayInterrupt(play, who, threat)) return;
  const args = { slot, held: true, interrupting: threat.attacker.id };
  play.pen.record({ type: "step-in.changed", who: who.id, asked: false });
  play.say`${who} steps in ahead of ${threat.attacker}.`;

  const choice: Choice = yield* play.ask(who, actionQuestion, args);
  if (choice.id === HOLD || !who.able) return;
  const turn = turnOf(play, args);
  yield* perform(play, turn, choice);
  play.scene.ruleset.settle?.(play);
  play.scene.ruleset.afterSlot?.(play, turn);
}
