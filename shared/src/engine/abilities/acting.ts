import {
  diff,
  problem,
  type Ability,
  type BorneEffect,
  type FreeUse,
  type Id,
  type Result,
  type Term,
} from "../../protocol/index.ts";
import { SKIP } from "../prompts/actions.ts";
import type { Choice } from "../rules/choice.ts";
import type { ConditionKind } from "../rules/conditions.ts";
import { ABILITY_RULE, type Known } from "../rules/effects.ts";
import { recorderOf } from "../rules/facts.ts";
import { Fight, sceneOf } from "../rules/fight.ts";
import { workedOf, type Figure } from "../rules/figure.ts";
import { isProblem, Menu } from "../rules/menu.ts";
import type { Option } from "../rules/option.ts";
import { plain } from "../rules/plain.ts";
import type { Play } from "../rules/play.ts";
import type { Procedure } from "../rules/recorder.ts";
import type { Action } from "../rules/ruleset.ts";
import type { Scene } from "../rules/scene.ts";
import { counted, secret } from "../rules/text.ts";
import { effectsWhere } from "./lasting.ts";
import { abilityOption, useFrom } from "./offering.ts";
import { rulesIn } from "./plain-rules.ts";
import { useAbility } from "./resolving.ts";
import type { Use } from "./use.ts";

/** An ability of several turns, and how many it has had. Any other action loses it. */
export const preparing: ConditionKind<{ ability: string; turns: number }> = {
  key: "engine.preparing",
  label: "Preparing",
  rule: ABILITY_RULE,
  describe: ({ ability, turns }, who) =>
    secret(who, `${ability}, ${counted(turns, "turn")} so far`),
};

/** Marks an option of a turn that the game counts as no action, such as passing. */
export function noAction<Marked extends Option>(option: Marked): Marked {
  return { ...option, isNoAction: true };
}

/** What a figure was preparing is lost by any other action, and by a turn in which it cannot act. */
export function losePreparation(play: Play, who: Figure, { id, option }: Choice): void {
  const waits = who.canAct && (id === SKIP || "isNoAction" in option);
  if (!waits && option.ability !== who.get(preparing)?.ability) play.end(who, preparing);
}

export interface AbilityAction<Sheet = unknown, Options = unknown> extends Action<Sheet, Options> {
  readonly record: Ability;
  /** This turn only prepares it. */
  readonly prepares: boolean;
}

function preparation(
  option: Option,
  who: Figure,
  { name }: Ability,
  turns: number,
  needed: number,
): Action {
  return {
    ...option,
    label: `${name}: prepare (${turns} of ${needed})`,
    inputs: [],
    check: undefined,
    forecast: undefined,
    run(play) {
      play.apply(who, preparing, { ability: name, turns });
      play.say`${who} prepares ${secret(who, name, "something")}.`;
    },
  };
}

/** A figure's abilities that take an action. `easier` is what the game's timing adds to their rolls. */
export function abilityActions<Sheet, Options>(
  fight: Fight<Sheet, Options>,
  who: Figure<Sheet>,
  easier: readonly Term[] = [],
): AbilityAction<Sheet, Options>[] {
  const rules = rulesIn(fight);
  const under = who.get(preparing);
  return workedOf(who)
    .known.filter(({ ability }) => ability.when === "action")
    .map((known): AbilityAction => {
      const { ability } = known;
      const context = { easier, step: who.position ? rules.step?.(fight, who) : undefined };
      const option = abilityOption(fight, who, known, context);
      const [turns, needed] = [
        under?.ability === ability.name ? under.turns + 1 : 1,
        rules.turnsOf?.(ability, fight.options) ?? ability.turns,
      ];
      if (turns < needed)
        return {
          ...preparation(option, who, ability, turns, needed),
          record: ability,
          prepares: true,
        };

      function* run(play: Play, choice: Choice): Procedure {
        play.end(who, preparing);
        if (choice.has("move") && rules.travel && !(yield* rules.travel(play, who, choice.move())))
          return;
        if (choice.has("move") && !rules.travel) play.move(who, choice.move());
        yield* useAbility(play, useFrom(known, who, choice, context));
      }
      return { ...option, run, record: ability, prepares: false };
    }) as AbilityAction<Sheet, Options>[];
}

/** It can take effect in the middle of another rule, since it rolls nothing and can ask nobody. */
export function isInstant({ roll, resist, results, targets }: Ability): boolean {
  const asks = ({ kind }: Result): boolean =>
    kind === "harm" || kind === "attacks" || kind === "move" || kind === "gm";
  return !roll && !resist && targets.kind === "self" && !results.some(asks);
}

/** Uses it at once if it is instant, and otherwise as soon as no other rule is under way. */
export function* useFreely(play: Play, use: Use, choice: Choice): Procedure {
  if (isInstant(use.ability) || recorderOf(play).canAsk) return yield* useAbility(play, use);
  const queued = {
    who: use.user?.id ?? null,
    ability: use.ability,
    answer: choice.answer,
    forced: choice.forced,
    secret: use.secret,
  };
  recorderOf(play).record({ type: "ability.queued", use: plain(queued) });
}

/** The button of an ability that is queued, or that is on no sheet. */
export function menuOfAbility(
  scene: Scene,
  who: Id | null,
  ability: Ability,
): { menu: Menu; known: Known } {
  const user = who === null ? undefined : scene.find(who);
  const fight = new Fight(scene, user);
  const known = (user &&
    workedOf(user).known.find((own) => diff(own.ability, ability) === undefined)) ?? { ability };
  return { menu: new Menu(fight, user, [abilityOption(fight, user, known)]), known };
}

/** It is checked again, since what was under way may have made it impossible. */
export function* useQueued(
  play: Play,
  { who, ability, answer, forced, secret }: FreeUse,
): Procedure {
  const { menu, known } = menuOfAbility(sceneOf(play), who, ability);
  const user = menu.chooser;
  const choice =
    user && !user.canAct && !forced
      ? problem("illegal", "Its user cannot act")
      : menu.read(answer, forced);
  if (isProblem(choice))
    return user ? play.confide`${user} cannot use ${ability.name} after all.` : undefined;
  const using = useAbility(play, { ...useFrom(known, user, choice), secret });
  yield* user ? play.during(ability.name, user, undefined, using) : using;
}

function droppings(fight: Fight, who: Figure): Action[] {
  const own = ({ user, droppable }: BorneEffect): boolean => user === who.id && !!droppable;
  const names = new Set(effectsWhere(fight, own).map(([, { effect }]) => effect.ability ?? ""));
  return [...names].map((name) => ({
    id: `end:${name}`,
    label: `End ${name}`,
    rule: ABILITY_RULE,
    run(play) {
      for (const [bearer, condition] of effectsWhere(
        play,
        (effect) => own(effect) && effect.ability === name,
      ))
        play.end(bearer, condition);
    },
  }));
}

/** Abilities that take no action, and ending what the figure keeps up. */
export function freeActions(fight: Fight, who: Figure): Action[] {
  const { known } = workedOf(who);
  if (known.length === 0) return [];
  const free = known
    .filter(({ ability }) => ability.when === "free")
    .map((one): Action => {
      const option = abilityOption(fight, who, one);
      const waits = sceneOf(fight).state.queued.some((use) => use.who === who.id);
      return {
        ...option,
        unavailable:
          option.unavailable ??
          (waits ? "Another of its abilities is still to take effect" : undefined),
        run: (play, choice) => useFreely(play, useFrom(one, who, choice), choice),
      };
    });
  return [...free, ...droppings(fight, who)];
}
