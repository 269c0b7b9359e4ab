import type { Change, Condition, Effect, Quantity, Result } from "../../protocol/index.ts";
import { groupsOf, spell } from "../dice/formula.ts";
import { sum, type Rolled } from "../dice/roll.ts";
import { readFaces } from "../dice/throw.ts";
import { runAction } from "../prompts/actions.ts";
import type { AbilityHit } from "../rules/ability-rules.ts";
import { ABILITY_RULE, sameName } from "../rules/effects.ts";
import { recorderOf, shove } from "../rules/facts.ts";
import { sceneOf } from "../rules/fight.ts";
import { recordOf, type Figure } from "../rules/figure.ts";
import { extraSlot } from "../rules/order.ts";
import type { Play } from "../rules/play.ts";
import { fixedAt, formulaFor } from "../rules/quantity.ts";
import type { Procedure } from "../rules/recorder.ts";
import type { Action } from "../rules/ruleset.ts";
import { withinBounds } from "../rules/sheets.ts";
import { counted, secret, text } from "../rules/text.ts";
import { directionOf } from "../rules/worked.ts";
import { countUse, timesUsed } from "./costs.ts";
import { bear, effectKey, untilOf } from "./lasting.ts";
import { rulesIn } from "./plain-rules.ts";
import { extraAttackQuestion, movingQuestion } from "./questions.ts";
import { countsOf, poolNamed, tagsOf, type Use } from "./use.ts";

/** No abilities give one figure more extra actions and attacks than this in a round. */
const MOST_EXTRA = 6;
const EXTRA = "extra actions";

/** How one target fared. */
export interface Outcome {
  readonly who: Figure;
  readonly successes: number;
  readonly resisted: boolean;
  readonly hit?: AbilityHit;
}

/** The results of one use. Each amount is rolled once, and every target's share comes from that roll. */
export class Results {
  private readonly thrown = new Map<Quantity, Map<string, Rolled>>();
  /** The harm done to each target so far. */
  readonly harmDone = new Map<Figure, number>();

  constructor(
    private readonly play: Play,
    private readonly use: Use,
    private readonly times: number,
  ) {}

  *apply(result: Result, outcome: Outcome): Procedure {
    const { play, use } = this;
    const { user, ability } = use;
    const who = result.on === "user" ? (user ?? outcome.who) : outcome.who;
    if (!who.present || (outcome.resisted && result.ifResisted === "nothing")) return;
    const share = outcome.resisted && result.ifResisted === "half" ? 0.5 : 1;
    const amount =
      "amount" in result
        ? Math.trunc(
            (yield* this.amountOf(result.amount, outcome, result.kind === "harm")) *
              share *
              this.times,
          )
        : 0;

    switch (result.kind) {
      case "harm": {
        const { type, ignoresArmour } = result;
        const tags = tagsOf({ ...ability, results: [result] });
        const harm = {
          who,
          from: user ?? who,
          amount: Math.max(0, amount),
          type,
          ignoresArmour,
          tags,
          hit: outcome.hit,
        };
        return void this.harmDone.set(
          who,
          (this.harmDone.get(who) ?? 0) + (yield* rulesIn(play).harm(play, harm)),
        );
      }
      case "restore":
        return this.restore(who, result.pools, amount);
      case "effect":
        return yield* this.impose(who, result.effect, outcome, share);
      case "actions":
        return this.giveActions(who, amount);
      case "attacks":
        return yield* this.attack(who, amount, result.named);
      case "move":
        return yield* this.move(who, result.how, Math.max(0, amount));
      case "cancel":
        if (use.trigger) use.trigger.cancelled = true;
        return;
      case "end":
        return play.end(
          who,
          ...recordOf(who).conditions.filter((condition) => isCalled(condition, result.what)),
        );
      case "gm":
        yield* play.ruling(ABILITY_RULE, text`${ability.name} on ${who}: ${result.question}`, [
          { id: "done", label: "Settled" },
        ]);
    }
  }

  private *amountOf(
    quantity: Quantity,
    { who, successes, hit }: Outcome,
    isHarm = false,
  ): Procedure<number> {
    const { play, use } = this;
    const { user, ability, targets } = use;
    const counts = countsOf(use, successes);
    const dice = formulaFor(quantity, counts);
    const plus =
      isHarm && user
        ? user.sum("damage", [], {
            against: targets.figures.length === 1 ? who : undefined,
            tags: tagsOf(ability),
          })
        : [];
    const hex = targets.area && who.position ? who.distanceTo(targets.area.origin) : 0;
    const here = hex > 0 ? formulaFor(quantity, { ...counts, hex }) : dice;
    if (groupsOf(dice).length === 0) return here.constant + sum(plus);

    // Each hit of an attack has its own damage.
    const key = hit && !targets.area ? who.id : spell(dice);
    const rolls = this.thrown.get(quantity) ?? new Map<string, Rolled>();
    const rolled =
      rolls.get(key) ??
      (yield* play.roll({
        who: user ?? null,
        label: ability.name,
        rule: ABILITY_RULE,
        dice,
        secretDice: true,
        plus,
        secret: use.secret,
      }));
    this.thrown.set(quantity, rolls.set(key, rolled));
    if (here === dice) return rolled.total;
    // Further out it has fewer dice, and those are the first that fell.
    const fewer = readFaces(
      { ...here, groups: here.groups.filter(({ times }) => times > 0) },
      rolled.faces,
    ).total;
    return rolled.total - readFaces(dice, rolled.faces).total + fewer;
  }

  private restore(who: Figure, names: readonly string[], amount: number): void {
    const { play } = this;
    const changed: string[] = [];
    let left = amount;
    for (const name of names) {
      const pool = poolNamed(who, name);
      if (!pool) play.tell(text`${who} has no pool "${name}".`, "gm", "gm");
      if (!pool || left === 0) continue;
      const direction = directionOf(sceneOf(play), who.sheet, pool.key);
      const by = withinBounds(pool, left * direction);
      if (left < 0) play.wound(who, pool.key, by, this.use.user);
      else play.change(who, pool.key, by);
      left -= by * direction;
      if (by !== 0) changed.push(`${Math.abs(by)} ${pool.label}`);
    }
    if (changed.length === 0) return;
    const words =
      amount > 0
        ? secret(who, `recovers ${changed.join(" and ")}`, "recovers")
        : secret(who, `loses ${changed.join(" and ")}`, "is drained");
    play.tell(text`${who} ${words}.`, this.use.secret ? "gm" : "all");
  }

  private *impose(target: Figure, effect: Effect, outcome: Outcome, share: number): Procedure {
    const { play, use } = this;
    const { user, ability, level, targets } = use;
    const who = effect.zone?.around === "area" ? (user ?? target) : target;
    const key = effectKey(effect, ability);
    const old = effect.stacks
      ? recordOf(who).conditions.find(
          (one) => one.key === key && one.effect?.ability === ability.name,
        )
      : undefined;
    const changes: Change[] = [];
    for (const change of effect.changes) {
      const before = old?.effect?.changes[changes.length];
      const stacked =
        before && "amount" in before && before.how !== "set" ? Number(before.amount.base) : 0;
      if (change.kind === "trait" && who.trait(change.trait) === undefined && !effect.zone)
        play.tell(
          text`${who} has no trait "${change.trait}", so ${ability.name} cannot change it.`,
          "gm",
          "gm",
        );
      changes.push(
        "amount" in change
          ? { ...change, amount: fixedAt(stacked + (yield* this.amountOf(change.amount, outcome))) }
          : change,
      );
    }
    const rounds =
      effect.lasts.kind === "rounds"
        ? Math.trunc((yield* this.amountOf(effect.lasts.rounds, outcome)) * share * this.times)
        : 0;
    const counts = countsOf(use, outcome.successes);
    const fixed = (amount: Quantity): Quantity => fixedAt(formulaFor(amount, counts).constant);
    const { resisted } = effect.endsEarly;

    const label = effect.name ?? ability.name;
    const seenBy = use.secret ? "gm" : "all";
    play.tell(text`${who}: ${label}.`, seenBy);
    bear(play, who, {
      key,
      label,
      rule: ABILITY_RULE,
      seenBy,
      until: untilOf(play, effect.lasts, rounds, who, user),
      effect: {
        changes,
        grants: effect.grants,
        upkeep: effect.upkeep.map(({ pool, amount }) => ({ pool, amount: fixed(amount) })),
        endsEarly: {
          ...effect.endsEarly,
          resisted: resisted && { ...resisted, easier: fixed(resisted.easier) },
        },
        nextRoll: effect.lasts.kind === "next-roll",
        droppable:
          effect.upkeep.length > 0 ||
          (effect.lasts.kind === "ended" && who.side === user?.side && !targets.area),
        tags: tagsOf(ability),
        group: effect.group,
        user: user?.id,
        ability: ability.name,
        level,
        zone: effect.zone && {
          ...effect.zone,
          hexes: targets.area && [...targets.area.hexes],
          members: targets.figures.map(({ id }) => id),
        },
      },
    });
  }

  private extraFor(who: Figure, wanted: number): number {
    const allowed = Math.max(0, Math.min(wanted, MOST_EXTRA - timesUsed(who, "round", EXTRA)));
    if (allowed < wanted)
      this.play
        .confide`${who} can have no more than ${MOST_EXTRA} extra actions and attacks in a round.`;
    if (allowed > 0) countUse(this.play, who, "round", EXTRA, allowed);
    return allowed;
  }

  /** They come at the round's end. */
  private giveActions(who: Figure, wanted: number): void {
    const { play } = this;
    const count = this.extraFor(who, wanted);
    for (let left = count; left > 0; left--)
      recorderOf(play).record({
        type: "slot.inserted",
        slot: extraSlot(sceneOf(play).state, who.id),
      });
    if (count > 0) play.say`${who} gains ${counted(count, "action")}.`;
  }

  private *attack(who: Figure, wanted: number, named: readonly string[]): Procedure {
    const { play } = this;
    const of = this.extraFor(who, wanted);
    for (let number = 1; number <= of && who.canAct; number++) {
      const choice = yield* play.ask(who, extraAttackQuestion, {
        number,
        of,
        named: named[number - 1],
      });
      if (choice.id === "stop" || !who.canAct) return;
      yield* runAction(play, choice.option as Action, choice);
      sceneOf(play).ruleset.settle?.(play);
    }
  }

  private *move(who: Figure, how: "push" | "pull" | "walk" | "teleport", hexes: number): Procedure {
    const { play } = this;
    const { user, ability, targets } = this.use;
    if (how === "push" || how === "pull") {
      const gone = shove(
        play,
        who,
        targets.area?.origin ?? user?.position ?? null,
        how === "push" ? hexes : -hexes,
      );
      return play.say`${who} is ${how}ed ${play.grid.inWords(gone)}.`;
    }
    const choice = yield* play.ask(who, movingQuestion, {
      ability: ability.name,
      hexes,
      jump: how === "teleport",
    });
    const { cost } = play.move(who, choice.move());
    play.say`${who} ${how === "walk" ? "moves" : "teleports"} ${play.grid.inWords(cost)}.`;
  }
}

function isCalled({ key, label, effect }: Condition, name: string): boolean {
  return [key, label, effect?.group ?? "", ...(effect?.tags ?? [])].some((word) =>
    sameName(word, name),
  );
}
