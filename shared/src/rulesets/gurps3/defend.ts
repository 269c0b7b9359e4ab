import { sum, type Procedure, type Rolled } from "../../engine/index.ts";
import { isPinned } from "./attributes.ts";
import { keepConcentration } from "./concentration.ts";
import {
  aiming,
  allOutAttack,
  allOutDefence,
  defencesUsed,
  feinted,
  feinting,
  NEXT_TURN,
} from "./conditions.ts";
import {
  defenceQuestion,
  defenceRoll,
  GUARDS,
  NAMES,
  ranked,
  type Guard,
} from "./defence-prompt.ts";
import { passiveTerms, type Incoming } from "./defences.ts";
import { swingOut } from "./hands.ts";
import { isByBook } from "./options.ts";
import { readyParry } from "./parry.ts";
import { stepBack } from "./retreat.ts";
import type { Choice, Figure, Play, Roll } from "./sheet.ts";
import { shieldPd } from "./shield.ts";
import { succeeds, successRoll } from "./success.ts";

/** Where an attack ends up. */
export type Outcome = "body" | "shield" | "nowhere";

const DONE = { dodge: "dodges", parry: "parries", block: "blocks" };

function* rollAgainst(play: Play, who: Figure, roll: Roll): Procedure<Outcome> {
  const fromShield = shieldPd(who);
  const { success, total, target }: Rolled = yield* play.roll(roll);
  if (!success) return "body";
  return succeeds(who, total, target - fromShield) ? "nowhere" : "shield";
}

function spend(play: Play, who: Figure, { defence, retreats }: Guard): void {
  if (defence === "dodge" && !retreats) return;
  const used = { parry: 0, block: 0, retreat: 0, ...who.get(defencesUsed) };
  if (defence !== "dodge") used[defence]++;
  if (retreats) used.retreat++;
  play.apply(who, defencesUsed, used, NEXT_TURN);
}

function* activeDefence(
  play: Play,
  who: Figure,
  incoming: Incoming,
  guard: Guard,
  choice: Choice,
): Procedure<Outcome> {
  const attacker = play.figure(incoming.attacker);
  spend(play, who, guard);
  if (guard.retreats) {
    stepBack(play, who, attacker, choice.move());
    play.say`${who} retreats.`;
  }
  const parrying = guard.defence === "parry" ? readyParry(who, incoming.swung)?.arm : undefined;
  const outcome = yield* rollAgainst(
    play,
    who,
    defenceRoll(play, who, incoming, guard, choice.number()),
  );
  play.tally(who, NAMES[guard.defence], outcome !== "body");
  if (guard.retreats) play.tally(who, "Retreat", outcome !== "body");
  if (outcome !== "body") play.say`${who} ${DONE[guard.defence]}.`;

  if (parrying) swingOut(play, who, parrying);
  if (attacker.get(feinting)?.target === who.id) play.end(attacker, feinting);
  play.end(who, feinted);
  if (who.has(aiming)) play.say`${who} loses the aim.`;
  play.end(who, aiming);
  yield* keepConcentration(play, who);
  return outcome;
}

/** By the book, PD is rolled whenever there is no active defence. */
function* undefended(play: Play, who: Figure, incoming: Incoming): Procedure<Outcome> {
  const terms = passiveTerms(who, play.figure(incoming.attacker), incoming);
  if (!isByBook(play.options, who.has(allOutAttack) ? "allOutPd" : "pdAlone") || sum(terms) <= 0)
    return "body";
  const roll = successRoll(who, "PD alone", "g3.defend", terms, ["glances off", "failed"]);
  return yield* rollAgainst(play, who, roll);
}

/** After an attack roll has succeeded, and was not critical. */
export function* defend(play: Play, who: Figure, incoming: Incoming): Procedure<Outcome> {
  if (!who.canAct || isPinned(who)) return yield* undefended(play, who, incoming);
  if (incoming.arc === "rear" || who.has(allOutAttack)) {
    play.say`${who} ${incoming.arc === "rear" ? "is struck from behind" : "went all out"}, and cannot defend.`;
    return yield* undefended(play, who, incoming);
  }

  const choice = yield* play.ask(who, defenceQuestion, incoming);
  const guard = GUARDS.find(({ id }) => id === choice.id);
  if (!guard || !who.canAct)
    return incoming.failed ? "body" : yield* undefended(play, who, incoming);
  const outcome = yield* activeDefence(play, who, incoming, guard, choice);
  if (outcome !== "body" || incoming.failed || !who.has(allOutDefence)) return outcome;

  const again = { ...incoming, failed: guard.defence, retreated: guard.retreats };
  return ranked(play, who, again, false).length > 0 ? yield* defend(play, who, again) : outcome;
}
