import { randomInt } from "node:crypto";

/** By nearest rank, so it is always a value that was seen. */
export function percentile(values: readonly number[], part: number) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  return values.toSorted((a, b) => a - b)[Math.ceil(part * values.length) - 1]!;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);
export const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

export function shuffled<Item>(items: readonly Item[]) {
  const left = [...items];
  return items.map(() => left.splice(randomInt(left.length), 1)[0]!);
}

export function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
