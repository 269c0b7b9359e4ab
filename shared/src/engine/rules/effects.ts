import type {
  Ability,
  BorneEffect,
  Change,
  Combatant,
  Condition,
  Effect,
  Fields,
  Filter,
  Id,
} from "../../protocol/index.ts";
import type { EffectTerm } from "../dice/roll.ts";
import type { RollKind, TraitSpec } from "./ability-rules.ts";
import { formulaFor } from "./quantity.ts";
import { houseRulesIn } from "./rule-number.ts";

export const CANNOT_ACT = "cannot-act";
export const CANNOT_MOVE = "cannot-move";
export const UNSEEN = "unseen";

/** The rule's id on what comes of an ability or an effect. */
export const ABILITY_RULE = "ability";

export type EffectCondition = Condition & { effect: BorneEffect };

/** A change that is in force on a figure, with its amount as a number. */
export interface InForce {
  readonly change: Change;
  readonly value: number;
  readonly label: string;
  readonly key: string;
  readonly nextRoll: boolean;
}

/** An ability, and the effect that grants it if one does. */
export interface Known {
  readonly ability: Ability;
  readonly grantedBy?: Condition;
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function admits(filter: Filter | undefined, tags: readonly string[]): boolean {
  return !filter || tags.some((tag) => sameName(tag, filter.tag)) === (filter.mode === "only");
}

/** The effects that work on their bearer. A zone works on those inside it. */
function borneBy({ conditions }: Combatant): EffectCondition[] {
  return conditions.filter((one): one is EffectCondition => !!one.effect && !one.effect.zone);
}

/** Of two with one name, the one that is nearer to the figure counts: granted, its own, its sheet's, the table's. */
export function knownBy(record: Combatant, ofSheet: readonly Ability[], options: Fields): Known[] {
  const ofTable = houseRulesIn(options).abilities.filter(
    ({ side }) => !side || sameName(side, record.side),
  );
  const all: Known[] = [
    ...ofTable.map(({ ability }) => ({ ability })),
    ...[...ofSheet, ...(record.abilities ?? [])].map((ability) => ({ ability })),
    ...borneBy(record).flatMap((grantedBy) =>
      (grantedBy.effect.grants ?? []).map((ability) => ({ ability, grantedBy })),
    ),
  ];
  return all.length < 2
    ? all
    : [...new Map(all.map((known) => [known.ability.name, known])).values()];
}

export function effectsOf({ results }: Ability): Effect[] {
  return results.flatMap((result) => (result.kind === "effect" ? [result.effect] : []));
}

/** `trait` reads the sheet without its effects, so that no change can depend on itself. */
export function changesOn(
  record: Combatant,
  known: readonly Known[],
  trait: (name: string) => number | undefined,
): InForce[] {
  const inForce = (
    changes: readonly Change[],
    label: string,
    key: string,
    nextRoll = false,
  ): InForce[] =>
    changes.map((change) => {
      const value = "amount" in change ? formulaFor(change.amount, { trait }).constant : 0;
      return { change, value, label, key, nextRoll };
    });
  const always = known.flatMap(({ ability }) =>
    ability.when === "always"
      ? effectsOf(ability).flatMap(({ changes, zone }) =>
          zone ? [] : inForce(changes, ability.name, `always:${ability.name}`),
        )
      : [],
  );
  return [
    ...always,
    ...borneBy(record).flatMap(({ effect, label, key }) =>
      inForce(effect.changes, label, key, effect.nextRoll),
    ),
  ];
}

/** Whatever sets a trait comes first, and then all that adds to it. */
export function changedTrait(
  changes: readonly InForce[],
  isIt: (name: string) => boolean,
  base: number,
): number {
  const own = changes.filter(({ change }) => change.kind === "trait" && isIt(change.trait));
  const sets = ({ change }: InForce): boolean => change.kind === "trait" && change.how === "set";
  return own.reduce(
    (value, one) => value + (sets(one) ? 0 : one.value),
    own.findLast(sets)?.value ?? base,
  );
}

export function isTrait({ key, label }: Pick<TraitSpec, "key" | "label">, name: string): boolean {
  return sameName(key, name) || sameName(label, name);
}

export function traitOn(sheet: unknown, spec: TraitSpec): number {
  return spec.get?.(sheet) ?? Number((sheet as Fields)[spec.key]);
}

/** The sheet as the rules read it. The stored one is never edited. */
export function overlaid(
  sheet: unknown,
  specs: readonly TraitSpec[],
  changes: readonly InForce[],
): unknown {
  if (!changes.some(({ change }) => change.kind === "trait")) return sheet;
  return specs.reduce((now, spec) => {
    const base = traitOn(now, spec);
    const value = changedTrait(changes, (name) => isTrait(spec, name), base);
    if (value === base) return now;
    const bounded = Math.min(10_000, Math.max(Math.min(base, spec.min ?? 0), value));
    return spec.set?.(now, bounded) ?? { ...(now as Fields), [spec.key]: bounded };
  }, sheet);
}

/** Less first, then half or double, each at most once. */
export function changedHarm(
  changes: readonly InForce[],
  amount: number,
  tags: readonly string[],
): number {
  const own = changes.flatMap(({ change, value }) =>
    change.kind === "harm" && admits(change.filter, tags) ? [{ how: change.how, value }] : [],
  );
  const has = (how: string): boolean => own.some((one) => one.how === how);
  const less = Math.max(
    0,
    own.reduce((left, { how, value }) => left - (how === "less" ? value : 0), amount),
  );
  return has("none") ? 0 : Math.floor(less * (has("double") ? 2 : 1) * (has("half") ? 0.5 : 1));
}

/** What one figure's effects add to a sum: its own, or one that is rolled against it. */
export function effectTerms(
  bearer: Id,
  changes: readonly InForce[],
  kind: RollKind,
  whose: "mine" | "against-me",
  tags: readonly string[],
): EffectTerm[] {
  return changes.flatMap(({ change, value, label, key, nextRoll }): EffectTerm[] => {
    if (change.kind !== "roll" || change.whose !== whose || !admits(change.filter, tags)) return [];
    if (change.roll !== kind.key && !kind.also?.includes(change.roll)) return [];
    const term = {
      label,
      value: 0,
      rule: ABILITY_RULE,
      of: bearer,
      key,
      ...(nextRoll && { endsEffect: true }),
    };
    if (change.how === "easier" || change.how === "harder")
      return [
        { ...term, value: value * (change.how === "easier" ? 1 : -1) * (kind.easier ?? 1) + 0 },
      ];
    const better = change.how === "better-of-two";
    return [{ ...term, twice: { better, highest: better === !kind.low } }];
  });
}

export function statesIn(changes: readonly Change[]): string[] {
  return changes.flatMap((change) => (change.kind === "state" ? [change.state] : []));
}
