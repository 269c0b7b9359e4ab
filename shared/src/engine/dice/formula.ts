export interface DiceGroup {
  readonly count: number;
  readonly sides: number;
  /** What its result is multiplied by: -1 for dice that are taken off. */
  readonly times: number;
  readonly keep?: { readonly highest: boolean; readonly count: number };
  /** Counts the dice at or over this, instead of adding them. */
  readonly atLeast?: number;
}

export interface Formula {
  readonly groups: readonly DiceGroup[];
  readonly constant: number;
}

/** `d(3, 6, 2)` is 3d6+2. */
export function d(count: number, sides: number, constant = 0): Formula {
  return { groups: count > 0 ? [{ count, sides, times: 1 }] : [], constant };
}

export function sidesOf(formula: Formula): number[] {
  const sides: number[] = [];
  for (const group of formula.groups) {
    for (let die = 0; die < group.count; die++) sides.push(group.sides);
  }
  return sides;
}

export function groupTotal({ keep, atLeast, times }: DiceGroup, faces: readonly number[]): number {
  const kept = keep
    ? faces.toSorted((a, b) => (keep.highest ? b - a : a - b)).slice(0, keep.count)
    : faces;
  const worth = (face: number): number => (atLeast === undefined ? face : Number(face >= atLeast));
  return times * kept.reduce((sum, face) => sum + worth(face), 0);
}

export function totalOf(formula: Formula, faces: readonly number[]): number {
  let total = formula.constant;
  let next = 0;
  for (const group of formula.groups) {
    total += groupTotal(group, faces.slice(next, (next += group.count)));
  }
  return total;
}

function spellGroup({ count, sides, times, keep, atLeast }: DiceGroup): string {
  let words = `${count}d${sides}`;
  if (keep) words += `k${keep.highest ? "h" : "l"}${keep.count}`;
  if (atLeast !== undefined) words += `>=${atLeast}`;
  return Math.abs(times) === 1 ? words : `${words}×${Math.abs(times)}`;
}

/** The one spelling of a formula, which reads back as the same. */
export function spell({ groups, constant }: Formula): string {
  let words = "";
  for (const group of groups) words += (group.times < 0 ? "-" : words && "+") + spellGroup(group);
  if (constant !== 0) words += `${constant > 0 && words ? "+" : ""}${constant}`;
  return words || "0";
}
