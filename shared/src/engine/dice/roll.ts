import { BOUNDS, type Id, type Roll, type Term } from "../../protocol/index.ts";
import { d, spell, type Formula } from "./formula.ts";
import { chanceThat } from "./odds.ts";
import { formulaOf } from "./parse.ts";
import { readFaces } from "./throw.ts";

export interface Rolled {
  readonly faces: readonly number[];
  readonly total: number;
  /** The sum of the target's terms; 0 with no target. */
  readonly target: number;
  readonly success: boolean;
}

/** A term from an effect may do more to its roll than add to it. */
export interface EffectTerm extends Term {
  readonly twice?: { readonly better: boolean; readonly highest: boolean };
  /** Its effect lasts for this one roll. */
  readonly endsEffect?: boolean;
}

export interface RollSpec {
  readonly who: { readonly id: Id } | null;
  /** Everyone who sees the roller reads this: no names, and no secret numbers. */
  readonly label: string;
  readonly rule: string;
  /** A formula, or a pool of as many dice as its terms add up to. */
  readonly dice: string | Formula | { readonly sides: number; readonly count: readonly Term[] };
  /** The formula comes from the roller's sheet, so enemies do not see the dice. */
  readonly secretDice?: boolean;
  readonly plus?: readonly Term[];
  readonly target?: { readonly label: string; readonly terms: readonly Term[] };
  /** What succeeds. From this the exact chance is worked out. */
  readonly succeeds?: "atMost" | "atLeast" | ((total: number, target: number) => boolean);
  /** For dice that are not simply added up. Everyone reads the verdict. */
  readonly read?: (rolled: Rolled) => { total?: number; success?: boolean; verdict?: string };
  /** The chance of success, where `succeeds` cannot give it. */
  readonly chance?: number;
  /** Only the GM sees it. */
  readonly secret?: boolean;
}

/** An addend that anyone may know. One from a sheet is made by `figure.term`. */
export function term(label: string, value: number, rule: string): Term {
  return { label, value: value + 0, rule };
}

export function sum(terms: readonly Term[] = []): number {
  return terms.reduce((total, { value }) => total + value, 0);
}

export function formulaIn({ dice }: RollSpec): Formula {
  if (typeof dice === "string") return formulaOf(dice);
  return "count" in dice
    ? d(Math.min(Math.floor(sum(dice.count)), BOUNDS.diceInRoll), dice.sides)
    : dice;
}

function countIn({ dice }: RollSpec): readonly Term[] | undefined {
  return typeof dice !== "string" && "count" in dice ? dice.count : undefined;
}

function testIn({ succeeds, target }: RollSpec): ((total: number) => boolean) | undefined {
  const number = sum(target?.terms);
  if (succeeds === "atMost") return (total) => total <= number;
  if (succeeds === "atLeast") return (total) => total >= number;
  return succeeds && ((total) => succeeds(total, number));
}

/** Whether it is the better or the worse of two. One of each makes a plain roll. */
export function twiceOf(spec: RollSpec): EffectTerm["twice"] {
  const ways = numberOf(spec).terms.filter(({ twice }) => twice);
  const first = ways[0]?.twice;
  return ways.some(({ twice }) => twice?.better !== first?.better) ? undefined : first;
}

export function chanceOf(spec: RollSpec): number | undefined {
  const [once, twice] = [chanceOfOne(spec), twiceOf(spec)];
  if (once === undefined || !twice) return once;
  return twice.better ? 1 - (1 - once) ** 2 : once ** 2;
}

function chanceOfOne(spec: RollSpec): number | undefined {
  const test = testIn(spec);
  if (spec.chance !== undefined || !test) return spec.chance;
  const bonus = sum(spec.plus);
  return chanceThat(formulaIn(spec), (total) => test(total + bonus));
}

/** Every term behind a roll, and the one number to show for it. */
export function numberOf(spec: RollSpec): { number: number; terms: EffectTerm[] } {
  const count = countIn(spec);
  return {
    number: sum(count ?? spec.target?.terms ?? spec.plus),
    terms: [...(count ?? []), ...(spec.plus ?? []), ...(spec.target?.terms ?? [])],
  };
}

/** An open term of 0 explains nothing. A secret one stays, or its absence would tell. */
function worthKeeping(terms: readonly EffectTerm[]): Term[] {
  return terms
    .filter(({ value, of }) => value !== 0 || of !== undefined)
    .map(({ label, value, rule, of, key }) => ({
      label,
      value,
      rule,
      ...(of && { of }),
      ...(key && { key }),
    }));
}

/** What the faces come to: for the rule that asked, and for the log. */
export function readRoll(spec: RollSpec, faces: number[]): { rolled: Rolled; roll: Roll } {
  const formula = formulaIn(spec);
  const { sides, unused, fudge, total: thrown } = readFaces(formula, faces);
  const added = thrown + sum(spec.plus);
  const passed = testIn(spec)?.(added);
  const target = sum(spec.target?.terms);
  const reading = spec.read?.({ faces, total: added, target, success: passed ?? false });
  const { total = added, success = passed, verdict } = reading ?? {};
  const { who, label, rule } = spec;
  const roll: Roll = {
    who: who?.id ?? null,
    label,
    rule,
    formula: spell(formula),
    sides,
    faces,
    total,
  };

  if (unused.length > 0) roll.unused = unused;
  if (fudge.length > 0) roll.fudge = fudge;
  const count = countIn(spec);
  const chance = chanceOfOne(spec);
  if (count) roll.count = worthKeeping(count);
  if (spec.plus) roll.plus = worthKeeping(spec.plus);
  if (spec.target)
    roll.target = { label: spec.target.label, terms: worthKeeping(spec.target.terms) };
  if (verdict !== undefined) roll.verdict = verdict;
  if (success !== undefined) roll.success = success;
  if (chance !== undefined) roll.chance = Math.round(chance * 1e4) / 1e4;
  if (spec.secretDice) roll.secretDice = true;
  return { rolled: { faces, total, target, success: success ?? false }, roll };
}
