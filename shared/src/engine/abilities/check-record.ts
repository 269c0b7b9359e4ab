import {
  explainIssues,
  problem,
  type Ability,
  type Change,
  type Problem,
  type Vocabulary,
} from "../../protocol/index.ts";
import { groupsOf } from "../dice/formula.ts";
import { readDice } from "../dice/parse.ts";
import { CANNOT_ACT, CANNOT_MOVE, effectsOf, statesIn } from "../rules/effects.ts";
import { quantitiesIn } from "../rules/quantity.ts";

export interface FieldProblem {
  readonly path: (string | number)[];
  readonly message: string;
}

type Path = FieldProblem["path"];

/** These are needed before any die is rolled, or are read afresh at every moment. */
const NO_DICE = ["cost", "upkeep", "easier"];

function* amountProblems(record: object, neverDice: boolean): Generator<FieldProblem> {
  for (const [{ base, steps }, path] of quantitiesIn(record)) {
    const parts = [
      { typed: base, at: [...path, "base"] },
      ...steps.map(({ add }, index) => ({ typed: add, at: [...path, "steps", index, "add"] })),
    ];
    for (const { typed, at } of parts) {
      const read = readDice(typed);
      if (typeof read === "string") yield { path: at, message: read };
      else if (
        groupsOf(read.formula).length > 0 &&
        (neverDice || path.some((key) => NO_DICE.includes(String(key))))
      )
        yield { path: at, message: "must be a number, and not dice" };
    }
    for (const [index, { per, trait }] of steps.entries())
      if (per === "trait" && !trait)
        yield { path: [...path, "steps", index, "trait"], message: "is missing" };
  }
}

function* unlisted(list: Vocabulary["rolls"], key: string, path: Path): Generator<FieldProblem> {
  if (!list.some((entry) => entry.key === key))
    yield {
      path,
      message: `must be one of this game's: ${list.map((entry) => entry.key).join(", ")}`,
    };
}

function* keyProblems(
  changes: readonly Change[],
  words: Vocabulary,
  path: Path,
): Generator<FieldProblem> {
  for (const [index, change] of changes.entries()) {
    if (change.kind === "roll") yield* unlisted(words.rolls, change.roll, [...path, index, "roll"]);
    if (change.kind === "state")
      yield* unlisted(words.states, change.state, [...path, index, "state"]);
  }
}

function* senseProblems(ability: Ability, words: Vocabulary, path: Path): Generator<FieldProblem> {
  const { when, targets, roll, resist, level, results } = ability;
  const wrong = (message: string, ...at: Path): FieldProblem => ({
    path: [...path, ...at],
    message,
  });
  if (level && level.min > level.max)
    yield wrong("must be at least the lowest level", "level", "max");
  if (targets.kind === "other" && when !== "event")
    yield wrong("can be the other party only on an event", "targets", "kind");
  if (roll?.kind === "attack" && targets.kind === "self")
    yield wrong("cannot be an attack on its own user", "roll", "kind");
  if (resist?.against === "user" && !roll)
    yield wrong("can be the user's result only if the user rolls", "resist", "against");

  for (const [index, result] of results.entries()) {
    const here = [...path, "results", index];
    if (when === "always" && result.kind !== "effect")
      yield wrong("must be an effect, in an ability that is always on", "results", index, "kind");
    if (result.kind === "cancel" && when !== "event")
      yield wrong("can cancel only on an event", "results", index, "kind");
    if (result.kind === "harm") yield* unlisted(words.damageTypes, result.type, [...here, "type"]);
    if (result.kind !== "effect") continue;
    const { changes, grants, zone } = result.effect;
    yield* keyProblems(changes, words, [...here, "effect", "changes"]);
    if (zone?.around === "area" && targets.kind !== "area")
      yield wrong(
        "can be the area only if the ability has one",
        "results",
        index,
        "effect",
        "zone",
        "around",
      );
    if (when === "always" && !zone && grants.length > 0)
      yield wrong(
        "must be empty: give those abilities to the figure itself",
        "results",
        index,
        "effect",
        "grants",
      );
    if (
      when === "always" &&
      statesIn(changes).some((state) => state !== CANNOT_ACT && state !== CANNOT_MOVE) &&
      !zone
    )
      yield wrong(
        "cannot hold that state always: give it as a condition",
        "results",
        index,
        "effect",
        "changes",
      );
    for (const [at, granted] of grants.entries())
      yield* senseProblems(granted, words, [...here, "effect", "grants", at]);
  }
}

/** What is wrong with a record that fits the schema, each at its field. */
export function abilityProblems(ability: Ability, words: Vocabulary): FieldProblem[] {
  const isPassive = ability.when === "always" && !effectsOf(ability).some(({ zone }) => zone);
  return [...amountProblems(ability, isPassive), ...senseProblems(ability, words, [])];
}

export function changeProblems(changes: readonly Change[], words: Vocabulary): FieldProblem[] {
  return [...amountProblems(changes, true), ...keyProblems(changes, words, [])];
}

/** The first bad record among these, named. */
export function refuseAbilities(
  abilities: readonly Ability[] = [],
  words: Vocabulary,
): Problem | undefined {
  for (const ability of abilities) {
    const problems = abilityProblems(ability, words);
    if (problems.length > 0)
      return problem("malformed", `${ability.name}: ${explainIssues(problems)}`);
  }
  return undefined;
}
