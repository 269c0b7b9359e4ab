import { BOUNDS, type Ability, type Board, type Hex, type Term } from "../../protocol/index.ts";
import { hexesOfArea } from "../board/index.ts";
import { cached } from "../cached.ts";
import { spell } from "../dice/formula.ts";
import { beyond, type Bearing } from "../rules/bearing.ts";
import { Targets, type Choice } from "../rules/choice.ts";
import { ABILITY_RULE, effectsOf, type Known } from "../rules/effects.ts";
import { sceneOf, type Fight } from "../rules/fight.ts";
import type { Figure } from "../rules/figure.ts";
import { input } from "../rules/inputs.ts";
import {
  forecastOf,
  type Forecast,
  type Input,
  type MoveInput,
  type Option,
} from "../rules/option.ts";
import { formulaFor } from "../rules/quantity.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { figuresIn, startOf, whyNotAimed } from "../rules/targets.ts";
import { text } from "../rules/text.ts";
import { priceOf, whyCannotPay, whyUnusable } from "./costs.ts";
import { rulesIn } from "./plain-rules.ts";
import { sentenceOf } from "./sentence.ts";
import {
  attackOf,
  checkOf,
  countsOf,
  isAmong,
  missingTrait,
  resistanceOf,
  type Trigger,
  type Use,
} from "./use.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** What a game's own timing adds to an ability's use. */
export interface UseContext {
  /** To its user's roll. Over 0 is easier. */
  readonly easier?: readonly Term[];
  readonly trigger?: Trigger;
  /** A move that is part of the action. */
  readonly step?: MoveInput;
}

export const ABILITY_OPTION = "ability:";

/** In a crowd, an area's default is looked for round this many of the nearest. */
const AIMS_TRIED = 8;

function candidates(
  fight: Fight,
  user: Figure | undefined,
  { targets, results }: Ability,
): Figure[] {
  const mends = results.some(({ kind }) => kind === "restore" || kind === "end");
  const among = fight.figures.filter(
    (who) =>
      isAmong(targets.among, user, who) &&
      (who.able || targets.kind === "area" || (mends && who.side === user?.side)),
  );
  if (!user) return among;
  const { ruleset } = sceneOf(fight);
  const helps = mends && !results.some(({ kind }) => kind === "harm") && targets.among !== "foes";
  const rank = (who: Figure): number => {
    const isAlly = who.side === user.side;
    if (helps || targets.among === "allies") return isAlly ? ruleset.vitality(who) : 2;
    return (isAlly ? 1e6 : 0) + fight.bearing(user, who).distance;
  };
  return among
    .map((who) => ({ who, rank: rank(who) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ who }) => who);
}

/** Where it catches the most of those it is meant for, and the fewest of the rest. */
function bestAim(
  fight: Fight,
  board: Board,
  user: Figure | undefined,
  { targets }: Ability,
  among: readonly Figure[],
): Hex {
  const worth = (who: Figure): number =>
    !who.able ? 0 : isAmong(targets.among === "any" ? "foes" : targets.among, user, who) ? 1 : -1.5;
  const here = user?.position;
  const inRange = (hex: Hex): boolean =>
    !here || !whyNotAimed(fight, board, targets, startOf(user, hex), hex);
  const aims = among.flatMap((who) =>
    worth(who) > 0 && who.position && inRange(who.position) ? [who.position] : [],
  );
  // With nobody in range it is aimed at the nearest and refused, and never at its own user.
  const nearest =
    targets.range > 0 ? among.find((who) => worth(who) > 0 && who.position)?.position : undefined;
  let best = { aim: (nearest ?? here ?? { q: 0, r: 0 }) as Hex, score: -Infinity };
  for (const aim of aims.slice(0, targets.size > 10 ? 1 : AIMS_TRIED)) {
    const score = figuresIn(among, hexesOfArea(board, targets, startOf(user, aim), aim)).reduce(
      (sum, who) => sum + worth(who),
      0,
    );
    if (score > best.score) best = { aim, score };
  }
  return { q: best.aim.q, r: best.aim.r };
}

function targetInputs(
  fight: Fight,
  user: Figure | undefined,
  ability: Ability,
  step?: MoveInput,
): Input[] {
  const { kind, count, range, shape, size } = ability.targets;
  if (kind === "self" || kind === "other") return [];
  const among = candidates(fight, user, ability);
  if (kind === "some" && count === 1 && user) {
    const approach = step ? [{ ...step, reach: range }] : [];
    return [input.target(among), ...approach, ...input.bearing(user, among)];
  }
  const meant = among.filter(
    (who) => who.able && user && (ability.targets.among !== "any" || who.side !== user.side),
  );
  const field = {
    kind: "targets",
    name: "targets",
    label: kind === "area" ? "Who is inside" : "Targets",
    among,
  } as const;
  if (kind === "some") {
    const near = meant.filter((who) => user && !beyond("range", range, fight.bearing(user, who)));
    return [{ ...field, max: count, default: near.slice(0, count) }];
  }
  const board = !user || user.position ? fight.board : null;
  const area = board
    ? { shape, size, range, default: bestAim(fight, board, user, ability, among) }
    : undefined;
  return [{ ...field, max: BOUNDS.diceInRoll, default: meant.slice(0, 2 * size + 1), area }];
}

export function useFrom(
  known: Known,
  user: Figure | undefined,
  choice: Choice | undefined,
  { easier = [], trigger }: UseContext = {},
): Use {
  const { ability, grantedBy } = known;
  const { kind } = ability.targets;
  const one =
    kind === "self"
      ? user
      : kind === "other"
        ? trigger?.other
        : choice?.has("target")
          ? choice.target()
          : undefined;
  const targets = one ? new Targets([one]) : (choice?.targets() ?? new Targets([]));
  const level = choice?.has("level")
    ? choice.number("level")
    : (ability.level?.min ?? grantedBy?.effect?.level ?? 0);
  return { ability, grantedBy, user, level, targets, choice, easier, trigger };
}

/** Why its targets cannot be reached. `moved` says that the user has already made its step. */
export function whyOutOfReach(
  fight: Fight,
  { ability, user, targets, choice }: Use,
  moved = false,
): string | undefined {
  const { kind, range } = ability.targets;
  const lays = effectsOf(ability).some(({ zone }) => zone?.around === "area");
  if (targets.figures.length === 0 && !(targets.area && lays))
    return kind === "area" ? "Nobody is inside" : "There is nobody to choose";
  if (!user || kind === "self" || kind === "area") return undefined;
  const bearingTo = (who: Figure): Bearing =>
    choice && !moved ? choice.bearing(who) : fight.bearing(user, who, choice);
  return (
    targets.figures
      .map(
        (who) =>
          who !== user && beyond(range > 1 ? "range" : "reach", Math.max(1, range), bearingTo(who)),
      )
      .find((why) => why !== false && why !== undefined) || undefined
  );
}

function forecasts(fight: Fight, use: Use): Forecast[] {
  const { ability, user, targets, choice } = use;
  const { roll, resist } = ability;
  const rules = rulesIn(fight);
  const shown = targets.figures.slice(0, 4);
  const all: Forecast[] = [];
  if (user && roll?.kind === "check")
    all.push(forecastOf(rules.check(fight, checkOf(fight, user, use, roll)), "To succeed"));
  if (user && roll?.kind === "attack" && shown[0])
    all.push(
      rules.forecastAttack(
        fight,
        attackOf(
          fight,
          user,
          use,
          roll,
          shown[0],
          choice?.bearing(shown[0]) ?? fight.bearing(user, shown[0]),
        ),
      ),
    );
  for (const who of resist?.against === "number" ? shown : []) {
    const known =
      resist &&
      !missingTrait(who, resist.traits) &&
      forecastOf(rules.check(fight, resistanceOf(fight, who, use, resist)));
    // The secret term stands whatever the sheet holds, or its absence would tell of a missing trait.
    all.push({
      ...known,
      label: text`${who} resists`,
      terms: [...(known ? known.terms : []), who.term("", 0, ABILITY_RULE)],
    });
  }
  for (const result of ability.results) {
    if (
      (result.kind !== "harm" && result.kind !== "restore") ||
      result.amount.steps.some(({ per }) => per === "success" || per === "harm")
    )
      continue;
    const amount = spell(formulaFor(result.amount, countsOf(use)));
    const what =
      result.kind === "harm"
        ? (rules.damageTypes.find(({ key }) => key === result.type)?.label ?? "")
        : "restored";
    all.push({ label: `${amount} ${what}`, terms: [], note: true });
  }
  return all;
}

/** An ability as a button: its cost, its inputs, its odds, and the reason if it cannot be used. */
export function abilityOption(
  fight: Fight,
  user: Figure | undefined,
  known: Known,
  context: UseContext = {},
): Option {
  const { ability } = known;
  const { name, level, roll } = ability;
  const least = countsOf(useFrom(known, user, undefined, context));
  return {
    id: ABILITY_OPTION + name,
    label: name,
    ability: name,
    rule: ABILITY_RULE,
    cost: user && priceOf(fight, user, ability, least),
    hint: sentencesIn(sceneOf(fight).ruleset)(ability),
    unavailable: user ? whyUnusable(fight, user, ability, least) : undefined,
    inputs: [
      ...targetInputs(fight, user, ability, context.step),
      ...(level ? [input.number("level", level.label, level.min, level.max)] : []),
      ...(roll ? [input.modifier({ label: "Easier by" })] : []),
    ],
    check(choice) {
      const use = useFrom(known, user, choice, context);
      return (
        (user && whyCannotPay(fight, user, ability.cost, countsOf(use))) ??
        whyOutOfReach(fight, use)
      );
    },
    forecast: (choice) => forecasts(fight, useFrom(known, user, choice, context)),
  };
}

/** It leaves out the cost, which the button shows beside it. */
const sentencesIn = cached((ruleset: Ruleset) =>
  cached((ability: Ability) => sentenceOf({ ...ability, cost: [] }, vocabularyOf(ruleset))),
);
