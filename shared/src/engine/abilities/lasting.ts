import {
  diff,
  type Ability,
  type BorneEffect,
  type Change,
  type Effect,
  type Lasts,
  type Until,
} from "../../protocol/index.ts";
import type { ConditionKind } from "../rules/conditions.ts";
import { statesIn, UNSEEN, type EffectCondition } from "../rules/effects.ts";
import { recorderOf } from "../rules/facts.ts";
import { sceneOf, type Fight } from "../rules/fight.ts";
import { recordOf, type Figure } from "../rules/figure.ts";
import { plain } from "../rules/plain.ts";
import type { Play } from "../rules/play.ts";
import { secret } from "../rules/text.ts";
import { rulesIn } from "./plain-rules.ts";
import { changeInWords } from "./sentence.ts";
import { vocabularyOf } from "./vocabulary.ts";

export function effectKey({ name, group }: Effect, ability: Ability): string {
  return `effect:${(group ?? name ?? ability.name).toLowerCase()}`;
}

/** Rounds are counted, and not slots, since a figure may have several. */
export function untilTurnOf(
  fight: Fight,
  owner: Figure,
  at: "slot-start" | "slot-end",
  rounds = 1,
): Until {
  const begun = sceneOf(fight).state.marks.some(
    ({ who, round, mark }) => who === owner.id && round === fight.round && mark !== "forfeit",
  );
  return { at, of: owner.id, round: Math.max(1, fight.round) + rounds - (begun ? 0 : 1) };
}

export function untilOf(
  fight: Fight,
  { kind, through }: Lasts,
  rounds: number,
  bearer: Figure,
  user = bearer,
): Until | undefined {
  if (kind === "ended" || kind === "next-roll") return undefined;
  const at = through ? "slot-end" : "slot-start";
  if (kind === "rounds") return { at, of: user.id, round: fight.round + Math.max(1, rounds) };
  return untilTurnOf(fight, kind === "user-turn" ? user : bearer, at);
}

/** Puts a condition on a figure in place of any with its key, and imposes the states of its effect. */
export function bear(play: Play, who: Figure, condition: EffectCondition): void {
  const { ruleset } = sceneOf(play);
  const { effect } = condition;
  const states = effect.zone ? [] : statesIn(effect.changes);
  const old = recordOf(who).conditions.find(({ key }) => key === condition.key);
  // One that is only renewed keeps its states, and the story tells of no end.
  const renewed =
    old?.label === condition.label &&
    diff(statesIn(old.effect?.changes ?? []), statesIn(effect.changes)) === undefined;
  if (old && !renewed) play.end(who, old);

  const wouldShow = !who.hidden || recordOf(who).fogged;
  const hid =
    states.includes(UNSEEN) &&
    (wouldShow || recordOf(who).conditions.some((other) => other.effect?.hid));
  const does = [
    ...effect.changes.map((change) => changeInWords(change, vocabularyOf(ruleset))),
    ...(effect.grants ?? []).map(({ name }) => name),
  ];
  const detail =
    does.length > 0 && !condition.detail ? secret(who, does.join(", ")) : condition.detail;
  recorderOf(play).record({
    type: "condition.began",
    who: who.id,
    condition: plain({ ...condition, detail, effect: { ...effect, hid: hid || undefined } }),
  });

  for (const key of states) {
    const state = rulesIn(play).states?.find(({ kind }) => kind.key === key);
    const kind = state && !who.has(state.kind) && (state.kind as ConditionKind<unknown>);
    if (kind && state.begin) state.begin(play, who);
    else if (kind) play.apply(who, kind, kind.data?.parse({}));
  }
  if (hid && wouldShow) {
    play.say`${who} vanishes.`;
    recorderOf(play).record({ type: "combatant.changed", who: who.id, change: { hidden: true } });
  }
}

/** Every effect in the fight that passes the test, with its bearer. */
export function effectsWhere(
  fight: Fight,
  test: (effect: BorneEffect) => boolean,
): [Figure, EffectCondition][] {
  const found: [Figure, EffectCondition][] = [];
  for (const who of sceneOf(fight).everyone) {
    for (const condition of recordOf(who).conditions) {
      if (condition.effect && test(condition.effect))
        found.push([who, condition as EffectCondition]);
    }
  }
  return found;
}

/** An effect that is nothing but the game's own states is over once the game has ended them all. */
function isShakenOff(
  play: Play,
  who: Figure,
  { changes, grants = [], zone, ofZone }: BorneEffect,
): boolean {
  const isOver = (change: Change): boolean =>
    change.kind === "state" &&
    !!rulesIn(play).states?.some(({ kind }) => kind.key === change.state && !who.has(kind));
  return !zone && !ofZone && grants.length === 0 && changes.length > 0 && changes.every(isOver);
}

/** Ends what nobody keeps up any longer. */
export function settleEffects(play: Play): void {
  for (const [who, condition] of effectsWhere(play, () => true)) {
    const { effect } = condition;
    const keptUp = (effect.upkeep?.length ?? 0) > 0 && effect.user !== undefined;
    if ((keptUp && !play.figure(effect.user ?? "").able) || isShakenOff(play, who, effect))
      play.end(who, condition);
  }
}
