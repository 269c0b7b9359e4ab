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

/** The names that an empty encounter gives each recruit: namesakes are numbered, the hidden last. */
export function namesOf(recruits: readonly Recruit[]): string[][] {
  const totals = new Map<string, number>();
  for (const { name, count = 1 } of recruits) totals.set(name, (totals.get(name) ?? 0) + count);
  const last = new Map<string, number>();
  const names: string[][] = [];
  for (const hidden of [false, true]) {
    for (const [index, { name, count = 1, ...recruit }] of recruits.entries()) {
      if ((recruit.hidden ?? false) !== hidden) continue;
      const first = (last.get(name) ?? 0) + 1;
      last.set(name, first + count - 1);
      const numbered = Array.from({ length: count }, (_, nth) => `${name} ${first + nth}`);
      names[index] = totals.get(name) === 1 ? [name] : numbered;
    }
  }
  return names;
}

/**
 * Makes Thug 1 to Thug 6 into six of Thug again. The encounter then numbers them itself, and can
 * keep the players from seeing a gap when one is hidden.
 */
export function asSeries(recruits: readonly Recruit[]): Recruit[] {
  const stemOf = ({ name }: Recruit): string => name.replace(/ \d+$/, "");
  const result = [...recruits];
  for (const stem of new Set(recruits.map(stemOf))) {
    const places = recruits.flatMap((recruit, place) => (stemOf(recruit) === stem ? [place] : []));
    const members = places.flatMap(
      (_, nth) =>
        recruits.find(
          ({ name, count = 1, replaces }) =>
            name === `${stem} ${nth + 1}` && count === 1 && !replaces,
        ) ?? [],
    );
    if (members.length < 2 || members.length < places.length) continue;
    places.forEach((place, nth) => (result[place] = { ...members[nth], name: stem }));
  }
  return result;
}
