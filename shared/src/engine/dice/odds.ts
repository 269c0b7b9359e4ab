import { groupTotal, spell, type DiceGroup, type Formula } from "./formula.ts";

/** The chance of each total. */
export type Distribution = ReadonlyMap<number, number>;

/** Odds are worked out exactly or not at all, and never for longer than this many steps. */
const MOST_WORK = 60_000;

function combined(a: Distribution, b: Distribution): Distribution {
  const sums = new Map<number, number>();
  for (const [x, chanceOfX] of a) {
    for (const [y, chanceOfY] of b) sums.set(x + y, (sums.get(x + y) ?? 0) + chanceOfX * chanceOfY);
  }
  return sums;
}

function everyThrow(group: DiceGroup): Distribution | undefined {
  const throws = group.sides ** group.count;
  if (throws * group.count > MOST_WORK) return undefined;
  const totals = new Map<number, number>();
  for (let index = 0; index < throws; index++) {
    const faces = Array.from(
      { length: group.count },
      (_, die) => (Math.floor(index / group.sides ** die) % group.sides) + 1,
    );
    const total = groupTotal(group, faces);
    totals.set(total, (totals.get(total) ?? 0) + 1 / throws);
  }
  return totals;
}

function ofDice(groups: readonly DiceGroup[]): Distribution | undefined {
  let totals: Distribution = new Map([[0, 1]]);
  let work = 0;
  for (const group of groups) {
    const part = everyThrow(group.keep ? group : { ...group, count: 1 });
    for (let left = group.keep ? 1 : group.count; left > 0; left--) {
      if (!part || (work += totals.size * part.size) > MOST_WORK) return undefined;
      totals = combined(totals, part);
    }
  }
  return totals;
}

type Outcomes = readonly { readonly total: number; readonly chance: number }[];

const known = new Map<string, Outcomes | null>();

function outcomesOf(groups: readonly DiceGroup[]): Outcomes | null {
  const key = spell({ groups, constant: 0 });
  let outcomes = known.get(key);
  if (outcomes === undefined) {
    const totals = ofDice(groups);
    outcomes = totals ? Array.from(totals, ([total, chance]) => ({ total, chance })) : null;
    if (known.size >= 200) known.clear();
    known.set(key, outcomes);
  }
  return outcomes;
}

/** The chance that the total passes a test; undefined if there are too many dice to say. */
export function chanceThat(
  { groups, constant }: Formula,
  passes: (total: number) => boolean,
): number | undefined {
  const outcomes = outcomesOf(groups);
  if (!outcomes) return undefined;
  let sum = 0;
  for (const { total, chance } of outcomes) if (passes(total + constant)) sum += chance;
  return Math.min(1, sum);
}
