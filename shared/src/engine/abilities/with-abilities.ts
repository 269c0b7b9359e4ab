import { Ability, type AbilityEvent, type FurtherPool } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { Targets } from "../rules/choice.ts";
import { sceneOf, type Fight } from "../rules/fight.ts";
import { recordOf, workedOf, type Figure } from "../rules/figure.ts";
import type { Play } from "../rules/play.ts";
import type { Procedure } from "../rules/recorder.ts";
import type { Ruleset, Turn } from "../rules/ruleset.ts";
import { Scene } from "../rules/scene.ts";
import { sameSlot, type FightState } from "../state/fight-state.ts";
import { abilityActions, freeActions, losePreparation } from "./acting.ts";
import { pay, whyCannotPay } from "./costs.ts";
import { effectsWhere, settleEffects } from "./lasting.ts";
import { extraAttackQuestion, movingQuestion, resistQuestion } from "./questions.ts";
import { react, reactionQuestion, reactsTo, resists, useAbility } from "./resolving.ts";
import { abilityTactics, worthwhileUses } from "./tactics.ts";
import { countsOf } from "./use.ts";
import { settleZones } from "./zones.ts";

function isFirstTurn(fight: Fight, { slot }: Turn): boolean {
  const begun = (other: FightState["marks"][number]): boolean =>
    other.who === slot.who &&
    other.round === slot.round &&
    other.mark !== "forfeit" &&
    !sameSlot(other, slot);
  return !sceneOf(fight).state.marks.some(begun);
}

function refill(play: Play, who: Figure, when: FurtherPool["refills"]): void {
  for (const { name, max, refills } of recordOf(who).furtherPools ?? []) {
    if (refills === when && who.pool(`pool:${name}`) < max) play.change(who, `pool:${name}`, max);
  }
}

/** One payment keeps up an ability's effects on all who bear them. */
function payUpkeep(play: Play, user: Figure): void {
  const kept = effectsWhere(play, (effect) => effect.user === user.id && !!effect.upkeep?.length);
  for (const name of new Set(kept.map(([, { effect }]) => effect.ability))) {
    const same = kept.filter(([, { effect }]) => effect.ability === name);
    const [costs, counts] = [same[0]?.[1].effect.upkeep ?? [], countsOf({ user, level: 0 })];
    if (!whyCannotPay(play, user, costs, counts, true)) pay(play, user, costs, counts);
    else for (const [bearer, condition] of same) play.end(bearer, condition);
  }
}

function* shakeOff(play: Play, who: Figure): Procedure {
  for (const condition of recordOf(who).conditions) {
    const { endsEarly, tags = [] } = condition.effect ?? {};
    if (!endsEarly?.resisted || !who.able || !who.has(condition)) continue;
    const ability = Ability.parse({
      name: condition.label.slice(0, 60),
      tags: tags.slice(0, 6),
      results: [{ kind: "cancel" }],
    });
    const use = {
      ability,
      user: undefined,
      level: 0,
      targets: new Targets([who]),
      easier: [],
      secret: condition.seenBy === "gm",
    };
    if (yield* resists(play, who, use, endsEarly.resisted)) play.end(who, condition);
  }
}

function* startTurn(play: Play, who: Figure): Procedure {
  refill(play, who, "turn");
  payUpkeep(play, who);
  yield* shakeOff(play, who);
  yield* react(play, who, { event: "my-turn-starts", tags: [] });
  if (!recordOf(who).automatic) return;
  for (const [use] of worthwhileUses(play.seenBy(who), who, "free"))
    if (who.canAct) yield* useAbility(play, use);
}

function* endTurn(play: Play, who: Figure): Procedure {
  const reacts = (figure: Figure, event: AbilityEvent): boolean =>
    workedOf(figure).known.some(({ ability }) => reactsTo(ability, event));
  const others = play.standing.filter((other) => other !== who && reacts(other, "other-turn-ends"));
  if ((others.length === 0 && !reacts(who, "my-turn-ends")) || play.unusedSlots(who).length > 0)
    return;
  yield* react(play, who, { event: "my-turn-ends", tags: [] });
  for (const other of others)
    yield* react(play, other, { event: "other-turn-ends", other: who, tags: [] });
}

/** Whether a slot's start has anything to play. Most have not, and then the log holds nothing of it. */
export function hasUpkeep(fight: Fight, who: Figure): boolean {
  const { known, record } = workedOf(who);
  return (
    !!games.get(sceneOf(fight).ruleset)?.upkeep ||
    known.length > 0 ||
    !!record.furtherPools?.length ||
    record.conditions.some(({ effect }) => effect)
  );
}

/** A game, with abilities worked into each of its hooks. */
function withAbilities(game: Ruleset): Ruleset {
  return {
    ...game,
    questions: [
      ...game.questions,
      reactionQuestion,
      resistQuestion,
      extraAttackQuestion,
      movingQuestion,
    ],
    actions: (fight, turn) => [
      ...game.actions(fight, turn),
      ...(game.abilities?.listsActions ? [] : abilityActions(fight, turn.who)),
    ],
    *tactics(fight, turn) {
      yield* abilityTactics(fight, turn.who);
      yield* game.tactics(fight, turn);
    },
    anytime: (fight, who, threat) => [
      ...(game.anytime?.(fight, who, threat) ?? []),
      ...(threat ? [] : freeActions(fight, who)),
    ],
    *openRound(play) {
      for (const who of play.figures) refill(play, who, "round");
      yield* game.openRound?.(play) ?? [];
    },
    *upkeep(play, turn) {
      yield* game.upkeep?.(play, turn) ?? [];
      if (isFirstTurn(play, turn)) yield* startTurn(play, turn.who);
    },
    beforeAction(play, turn, choice) {
      losePreparation(play, turn.who, choice);
      game.beforeAction?.(play, turn, choice);
    },
    *afterAction(play, turn) {
      yield* game.afterAction?.(play, turn) ?? [];
      yield* endTurn(play, turn.who);
    },
    settle(play) {
      settleEffects(play);
      settleZones(play);
      game.settle?.(play);
    },
  };
}

/** The game that each played ruleset was made from. */
const games = new WeakMap<Ruleset, Ruleset>();

/** The game as the engine plays it. */
export const asPlayed = cached((game: Ruleset): Ruleset => {
  if (games.has(game)) return game;
  const ruleset = withAbilities(game);
  games.set(ruleset, game);
  return ruleset;
});

export function sceneFor(game: Ruleset, state: FightState): Scene {
  return new Scene(asPlayed(game), state);
}
