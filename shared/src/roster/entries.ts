import type { Fields, Pool, Recruit, RosterEntry, SheetCheck } from "../protocol/index.ts";
import { recruitProblems } from "./names.ts";
import { isFields, itemsOf, titleAt, type Path } from "./paths.ts";
import type { Shape } from "./shape.ts";
import { quote, squash, synonymsOf } from "./words.ts";

/** Another program's character files, as a game reads them. */
export interface Reader {
  format: string;
  read(json: unknown): { name?: string; sheet: unknown; notes: string[] } | string | undefined;
}

/** All that a roster needs to know of a game. */
export interface Game {
  id: string;
  fields: readonly Shape[];
  check(sheet: Fields): SheetCheck;
  readers: readonly Reader[];
}

/** Says where in the file a recruit's own value, or one of its sheet's, came from. */
export type Locate = (what: keyof Recruit | Path) => string;

/** Checks a recruit against its game. Gives its entry, or all that is wrong with it. */
export function entryFor(
  game: Game,
  recruit: Recruit,
  notes: readonly string[],
  locate: Locate,
): RosterEntry | string[] {
  const check = game.check(recruit.sheet ?? {});
  const problems = [
    ...Object.entries(recruitProblems(recruit)).map(
      ([key, message]) => `${locate(key as keyof Recruit)}: ${message}`,
    ),
    ...(check.ok ? [] : check.problems).map(({ path, message }) => `${locate(path)}: ${message}`),
  ];
  if (!check.ok || problems.length > 0) return problems;

  const { pools: given = {}, ...rest } = recruit;
  const pools = Object.entries(given).map(([name, value]) => ({
    name,
    value,
    key: poolNamed(check.pools, name)?.key,
  }));
  const carried = pools.flatMap(({ key, value }) => (key ? [[key, value] as const] : []));
  const ignored = [
    ...pools.filter(({ key }) => !key).map(({ name }) => `current ${quote(name)}`),
    ...strays(game.fields, recruit.sheet, []).map((path) => quote(titleAt(game.fields, path))),
  ];
  return {
    recruit: { ...rest, ...(carried.length > 0 && { pools: Object.fromEntries(carried) }) },
    sheet: check.sheet,
    assumed: check.assumed,
    notes: [...notes, ...ignored.map((what) => `Ignored ${what}: this sheet has no such thing.`)],
  };
}

function poolNamed(pools: readonly Pool[], name: string): Pool | undefined {
  const spellings = [squash(name), ...synonymsOf(squash(name))];
  return (
    pools.find(({ key }) => key === name) ??
    pools.find(({ key, label }) => [key, label].some((word) => spellings.includes(squash(word))))
  );
}

/** The keys that the schema does not know, and would drop without a word. */
function strays(fields: readonly Shape[], value: unknown, at: Path): Path[] {
  function within(shape: Shape | undefined, member: unknown, path: Path): Path[] {
    if (!shape) return [path];
    if (shape.kind === "group") return strays(shape.fields, member, path);
    if (shape.kind !== "list") return [];
    return itemsOf(member).flatMap((item, index) => within(shape.item, item, [...path, index]));
  }
  return Object.entries(isFields(value) ? value : {}).flatMap(([key, member]) =>
    within(
      fields.find((field) => field.key === key),
      member,
      [...at, key],
    ),
  );
}
