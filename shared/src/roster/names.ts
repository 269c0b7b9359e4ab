import { BOUNDS, type Recruit } from "../protocol/index.ts";

function nameProblem(name: string): string | undefined {
  if (name === "") return "A name is needed.";
  if (name.length > BOUNDS.nameLength) return `It is over ${BOUNDS.nameLength} letters long.`;
  return /\p{Cc}/u.test(name) ? "It holds a control character." : undefined;
}

/** What the `add` command would refuse, outside the sheet. */
export function recruitProblems(recruit: Recruit): Partial<Record<keyof Recruit, string>> {
  const { name, side, count = 1, pools = {} } = recruit;
  const most = BOUNDS.combatantsInCommand;
  const problems = {
    name: nameProblem(name),
    side: side !== undefined && nameProblem(side),
    count:
      !(Number.isInteger(count) && count >= 1 && count <= most) &&
      `The count must be a whole number from 1 to ${most}.`,
    pools:
      Object.values(pools).some((value) => Math.abs(value) > BOUNDS.magnitude) &&
      "A current value is out of range.",
  };
  return Object.fromEntries(Object.entries(problems).filter(([, message]) => message));
}

/** Reads "6 × Thug" and "Thug x6" as six of Thug. */
export function splitCount(text: string): { name: string; count?: number } {
  const found =
    /^(?<count>\d{1,4}) ?(?:× ?|[xX] )(?<name>\S.*)$/.exec(text) ??
    /^(?<name>.*\S)(?: ?×| x) ?(?<count>\d{1,4})$/.exec(text);
  const { name = text, count } = found?.groups ?? {};
  return count === undefined ? { name } : { name, count: Number(count) };
}

/**
 * A recruit for each combatant. Those that share a name, by a count or by repeating it, are
 * numbered, passing over the numbers that others in the list have by name.
 */
export function numbered(recruits: readonly Recruit[]): Recruit[][] {
  const totals = new Map<string, number>();
  for (const { name, count = 1 } of recruits) totals.set(name, (totals.get(name) ?? 0) + count);
  const last = new Map<string, number>();

  function next(name: string): string {
    if (totals.get(name) === 1) return name;
    let number = (last.get(name) ?? 0) + 1;
    while (totals.has(`${name} ${number}`)) number += 1;
    last.set(name, number);
    return `${name} ${number}`;
  }

  return recruits.map(({ count = 1, ...recruit }) =>
    Array.from({ length: count }, () => ({ ...recruit, name: next(recruit.name) })),
  );
}
