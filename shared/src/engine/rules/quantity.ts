import { BOUNDS, type Quantity } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { added, type DiceGroup, type Formula } from "../dice/formula.ts";
import { formulaOf } from "../dice/parse.ts";

/** What an amount's steps are counted from. Whatever is left out counts as 0. */
export interface Counts {
  trait(name: string): number | undefined;
  readonly level?: number;
  readonly success?: number;
  readonly harm?: number;
  readonly hex?: number;
}

/** So many of it: three times 1d6+1 is 3d6+3. */
function repeated({ groups, constant }: Formula, times: number): Formula {
  const dice = groups.map((group) => ({ ...group, count: group.count * times }));
  return { groups: times > 0 ? dice : [], constant: constant * times };
}

/** Plain dice of one kind become one group, so that a step can take dice away. */
function gathered(formula: Formula): Formula {
  const plain = new Map<number, number>();
  const special: DiceGroup[] = [];
  for (const group of formula.groups) {
    const isPlain = Object.keys(group).length === 3 && Math.abs(group.times) === 1;
    if (isPlain) plain.set(group.sides, (plain.get(group.sides) ?? 0) + group.count * group.times);
    else special.push(group);
  }
  const groups = [
    ...[...plain].map(([sides, count]) => ({
      count: Math.abs(count),
      sides,
      times: Math.sign(count),
    })),
    ...special,
  ];
  let room: number = BOUNDS.diceInRoll;
  const bounded = groups.map((group) => {
    const count = Math.min(group.count, room);
    room -= count;
    return { ...group, count };
  });
  return { ...formula, groups: bounded.filter(({ count }) => count > 0) };
}

export function formulaFor({ base, steps }: Quantity, counts: Counts): Formula {
  if (steps.length === 0) return formulaOf(base);
  const sum = steps.reduce((formula, { per, trait = "", add, every }) => {
    const count = per === "trait" ? counts.trait(trait) : counts[per];
    return added(formula, repeated(formulaOf(add), Math.floor((count ?? 0) / every)));
  }, formulaOf(base));
  return gathered(sum);
}

export function fixedAt(value: number): Quantity {
  return { base: String(Math.max(-1e6, Math.min(1e6, Math.trunc(value))) + 0), steps: [] };
}

/** Every amount in a record, with the path to it. */
export const quantitiesIn = cached((record: object): readonly Found[] => [...search(record, [])]);

type Found = [Quantity, (string | number)[]];

function* search(value: unknown, path: Found[1]): Generator<Found, void, void> {
  if (typeof value !== "object" || value === null) return;
  if ("base" in value && "steps" in value) return yield [value as Quantity, path];
  for (const [key, field] of Object.entries(value))
    yield* search(field, [...path, Array.isArray(value) ? Number(key) : key]);
}
