// The one procedure that plays every ability: pay, open the window, roll, resist, results.
import type {
  Ability,
  AbilityEvent,
  BorneEffect,
  Check,
  Id,
  Prompt,
} from "../../protocol/index.ts";
import { interruptions } from "../prompts/interruptions.ts";
import { beyond } from "../rules/bearing.ts";
import { ABILITY_RULE, admits, effectsOf, sameName } from "../rules/effects.ts";
import { recorderOf } from "../rules/facts.ts";
import { sceneOf, type Fight } from "../rules/fight.ts";
import { recordOf, workedOf, type Figure } from "../rules/figure.ts";
import { Menu } from "../rules/menu.ts";
import type { Play } from "../rules/play.ts";
import { quantitiesIn } from "../rules/quantity.ts";
import type { Procedure } from "../rules/recorder.ts";
import type { Question } from "../rules/ruleset.ts";
import { figuresIn } from "../rules/targets.ts";
import { listed, text } from "../rules/text.ts";
import { countUse, pay } from "./costs.ts";
import { effectsWhere } from "./lasting.ts";
import { ABILITY_OPTION, abilityOption, useFrom, whyOutOfReach } from "./offering.ts";
import { rulesIn } from "./plain-rules.ts";
import { resistQuestion } from "./questions.ts";
import { Results, type Outcome } from "./results.ts";
import {
  attackOf,
  checkOf,
  countsOf,
  isAmong,
  missingTrait,
  resistanceOf,
  tagsOf,
  type Trigger,
  type Use,
} from "./use.ts";

/** A procedure is in here while it plays what a trigger caused, which fires no further trigger. */
const triggered = new WeakSet<Play>();

interface ReactionArgs {
  readonly ability: string;
  readonly trigger: Omit<Trigger, "other" | "cancelled"> & { readonly other?: Id };
}

function triggerOf(fight: Fight, { trigger }: ReactionArgs): Trigger {
  return {
    ...trigger,
    other: trigger.other === undefined ? undefined : fight.figure(trigger.other),
    cancelled: false,
  };
}

export const reactionQuestion: Question<unknown, unknown, ReactionArgs> = {
  kind: "ability",
  label: "An ability that reacts",
  role: "reaction",
  title: (_fight, who, { ability }) => text`Does ${who} use ${ability}?`,
  options(fight, who, args) {
    const known = workedOf(who).known.find(({ ability }) => ability.name === args.ability);
    const use = known
      ? [abilityOption(fight, who, known, { trigger: triggerOf(fight, args) })]
      : [];
    return [...use, { id: "decline", label: "No", fallback: true }];
  },
  tactics: (_fight, _who, { ability }) => [{ option: ABILITY_OPTION + ability }],
  orders: [
    {
      id: "always",
      label: "Use it",
      answers: (_fight, _who, { ability }) => [{ option: ABILITY_OPTION + ability }],
    },
    { id: "never", label: "Never", answers: () => [{ option: "decline" }] },
  ],
};

/** Each reaction has a standing order of its own, under this key. */
export function orderKeyOf({ kind, args }: Prompt): string {
  return kind === reactionQuestion.kind ? ABILITY_OPTION + (args as ReactionArgs).ability : kind;
}

export function reactsTo({ when, event }: Ability, what: AbilityEvent): boolean {
  return when === "event" && event === what;
}

/** Plays or offers a figure's reactions. `fits` picks among them. Says whether one cancelled the event. */
export function* react(
  play: Play,
  who: Figure,
  event: Omit<Trigger, "cancelled">,
  fits?: (ability: Ability) => boolean,
): Procedure<boolean> {
  if (triggered.has(play)) return false;
  const trigger = { ...event, cancelled: false };
  for (const known of workedOf(who).known) {
    const { ability } = known;
    if (
      !reactsTo(ability, event.event) ||
      !admits(ability.filter, event.tags) ||
      !(fits?.(ability) ?? true)
    )
      continue;
    const own = play.seenBy(who);
    // What happens by itself needs no will, and what is offered must give no hidden figure away.
    const aimsAtUnseen =
      event.other &&
      !own.sees(event.other) &&
      (ability.targets.kind === "other" || event.event !== "i-am-hit");
    if (trigger.cancelled || !who.able || (!ability.automatic && (!who.canAct || aimsAtUnseen)))
      continue;
    const option = abilityOption(own, who, known, { trigger });
    const usual = new Menu(own, who, [option]).first([{ option: option.id }]);
    if (!usual) continue;

    const args = { ability: ability.name, trigger: { ...event, other: event.other?.id } };
    const choice = ability.automatic ? usual : yield* play.ask(who, reactionQuestion, args);
    if (choice.id !== option.id) continue;
    triggered.add(play);
    yield* play.during(
      ability.name,
      who,
      undefined,
      useAbility(play, useFrom(known, who, choice, { trigger })),
    );
    triggered.delete(play);
  }
  return trigger.cancelled;
}

export function countsHarm(ability: Ability): boolean {
  return quantitiesIn(ability).some(([{ steps }]) => steps.some(({ per }) => per === "harm"));
}

/** Those who could answer another's ability, which off the map is any foe. Says whether one cancelled it. */
function* countered(play: Play, user: Figure, used: Ability): Procedure<boolean> {
  for (const who of play.standing) {
    if (who === user || workedOf(who).known.length === 0) continue;
    const fits = ({ targets }: Ability): boolean =>
      isAmong(targets.among, who, user) &&
      !beyond("range", Math.max(1, targets.range), play.bearing(who, user));
    if (yield* react(play, who, { event: "ability-used", other: user, tags: tagsOf(used) }, fits))
      return true;
  }
  return false;
}

function* announce(play: Play, use: Use): Procedure<boolean> {
  const { user, ability, targets, choice, grantedBy, trigger } = use;
  const named = targets.area ? [] : targets.figures.filter((who) => who !== user);
  const whom = named.length > 0 ? text` on ${listed(named)}` : "";
  if (!user) play.tell(text`${ability.name}${whom}.`, use.secret ? "gm" : "all", "gm");
  if (!user) return true;

  pay(play, user, ability.cost, countsOf(use));
  if (ability.uses) countUse(play, user, ability.uses.per, ability.name);
  if (grantedBy?.effect?.endsEarly?.used) play.end(user, grantedBy);
  const verb = grantedBy?.effect?.ofZone && ability.automatic ? "is caught by" : "uses";
  play.tell(
    text`${user} ${verb} ${ability.name}${whom}.`,
    use.secret || grantedBy?.seenBy === "gm" ? "gm" : "overt",
  );
  const foes = targets.figures.filter(({ side }) => side !== user.side);
  if (foes.length > 0) endOnAttacking(play, user);
  if (trigger || !recorderOf(play).canAsk) return true;

  const recheck = (): string | undefined =>
    choice?.forced
      ? undefined
      : (rulesIn(play).whyStopped?.(user) ??
        (targets.area ? undefined : whyOutOfReach(play, use, true)));
  const threat = {
    attacker: user,
    targets: foes,
    kind: ability.roll?.kind === "attack" && ability.targets.range > 1 ? "ranged" : "ability",
  };
  if (ability.when === "action" && !use.secret && !(yield* interruptions(play, threat, recheck)))
    return false;
  if (!(yield* countered(play, user, ability))) return true;
  play.say`${user}'s ${ability.name} comes to nothing.`;
  return false;
}

export function endOnAttacking(play: Play, who: Figure): void {
  play.end(who, ...recordOf(who).conditions.filter(({ effect }) => effect?.endsEarly?.attacking));
}

/** An area catches whoever is in it now, the hidden too. */
function caughtBy(play: Play, { ability, user, targets }: Use): Figure[] {
  if (!targets.area) return targets.figures.filter(({ present }) => present);
  return figuresIn(play.figures, targets.area.hexes).filter((who) =>
    isAmong(ability.targets.among, user, who),
  );
}

/** A trait that the sheet lacks is never read as 0: the GM says what happens. */
export function* resists(
  play: Play,
  who: Figure,
  use: Use,
  resist: Check,
  toBeat?: number,
): Procedure<boolean> {
  const rules = rulesIn(play);
  const missing = missingTrait(who, resist.traits);
  if (missing) {
    const question = text`${who} has no trait "${missing}" to resist ${use.ability.name} with. Is it resisted?`;
    return (
      (yield* play.ruling(ABILITY_RULE, question, [
        { id: "no", label: "Not resisted" },
        { id: "yes", label: "Resisted" },
      ])) === "yes"
    );
  }
  const rolled = yield* play.roll({
    ...rules.check(play, resistanceOf(play, who, use, resist)),
    who,
    secret: use.secret,
  });
  return rolled.success && rules.successes(rolled, play.options) >= (toBeat ?? -Infinity);
}

function* resisting(play: Play, use: Use, outcomes: readonly Outcome[]): Procedure<Outcome[]> {
  const {
    user,
    ability: { resist, name },
  } = use;
  if (!resist) return [...outcomes];
  const allies = outcomes.filter(
    ({ who }) => who.canAct && who.side === user?.side && use.ability.targets.kind === "some",
  );
  const choices = yield* play.askAll(
    resistQuestion,
    allies.map(({ who }) => ({ who, args: { ability: name } })),
  );

  const after: Outcome[] = [];
  for (const outcome of outcomes) {
    const { who, successes } = outcome;
    const tries = who.able && choices[allies.indexOf(outcome)]?.id !== "accept";
    const resisted =
      tries &&
      (yield* resists(play, who, use, resist, resist.against === "user" ? successes : undefined));
    if (resisted) play.tell(text`${who} resists ${name}.`, use.secret ? "gm" : "all");
    after.push({ ...outcome, resisted });
  }
  return after;
}

export function* useAbility(play: Play, use: Use): Procedure {
  if (!(yield* announce(play, use))) return;
  const { user, ability } = use;
  const { roll } = ability;
  const rules = rulesIn(play);
  const fails = (): void => user && play.tally(user, ability.name, false);

  let [successes, times] = [0, 1];
  if (user && roll?.kind === "check") {
    const check = checkOf(play, user, use, roll);
    const rolled = yield* play.roll({ ...rules.check(play, check), who: user, secret: use.secret });
    times = (rules.afterCheck && (yield* rules.afterCheck(play, check, rolled))) ?? 1;
    if (!rolled.success)
      play.tell(text`${user}'s ${ability.name} fails.`, use.secret ? "gm" : "all");
    if (!rolled.success) return fails();
    successes = rules.successes(rolled, play.options);
  }

  const reached: Outcome[] = [];
  for (const who of caughtBy(play, use)) {
    // One who picks itself is willing. One who is caught in its own area is not.
    const willing = who === user && ability.targets.kind !== "area";
    const attacks = user && roll?.kind === "attack" && !willing;
    const hit = attacks
      ? yield* rules.attack(
          play,
          attackOf(play, user, use, roll, who, play.bearing(user, who, use.choice)),
        )
      : undefined;
    if (hit || !attacks)
      reached.push({ who, successes: hit?.successes ?? successes, resisted: false, hit });
  }
  const outcomes = yield* resisting(play, use, reached);
  if (user)
    play.tally(
      user,
      ability.name,
      outcomes.some(({ resisted }) => !resisted),
    );
  yield* applyResults(play, use, outcomes, { successes, times });
}

function* applyResults(
  play: Play,
  use: Use,
  outcomes: readonly Outcome[],
  { successes, times }: { successes: number; times: number },
): Procedure {
  const { user, ability } = use;
  const groups = effectsOf(ability).flatMap(({ group }) => group ?? []);
  const keptUp = ({ user: id, group = "" }: BorneEffect): boolean =>
    id === user?.id && groups.some((other) => sameName(other, group));
  if (user && groups.length > 0)
    for (const [who, old] of effectsWhere(play, keptUp)) play.end(who, old);

  const results = new Results(play, use, times);
  const best = outcomes.find(({ resisted }) => !resisted) ?? outcomes[0];
  for (const result of ability.results) {
    const laysZone = result.kind === "effect" && result.effect.zone?.around === "area";
    const whole = laysZone && user ? { who: user, successes, resisted: false } : best;
    const once = laysZone || result.kind === "cancel" || (result.on === "user" && user);
    for (const outcome of once ? (whole ? [whole] : []) : outcomes)
      yield* results.apply(result, outcome);
  }
  sceneOf(play).ruleset.settle?.(play);

  for (const { who, hit } of outcomes) {
    if (user && hit && who !== user)
      yield* react(play, user, {
        event: "i-hit",
        other: who,
        tags: tagsOf(ability),
        harm: results.harmDone.get(who) ?? 0,
      });
  }
}
