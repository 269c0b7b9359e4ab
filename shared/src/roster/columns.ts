import type { RosterChoices } from "../protocol/index.ts";
import { cleanText } from "./cells.ts";
import {
  ELIDED,
  headingOf,
  LOOSE,
  matchHeading,
  ratedTargets,
  UNNUMBERED,
  type Match,
  type Target,
} from "./headings.ts";
import type { Layout } from "./layout.ts";
import { FIGURES } from "./parts.ts";
import { startsWith, type Path } from "./paths.ts";
import type { Shape } from "./shape.ts";
import { quote, squash } from "./words.ts";

export interface Column {
  id: string;
  heading: string;
  /** For messages: `column C ("ST")`. */
  label: string;
  /** Its first value. */
  example: string;
  matches: Match[];
  target?: Target;
  /** The target's standard heading, or "" if it has none. */
  field: string;
  /** Why it is ignored, or how it was understood where that is a guess. */
  note?: string;
}

const BY_HAND = -2;

/** Decides what each column holds. What a person chose comes first. */
export function readColumns(
  fields: readonly Shape[],
  layout: Layout,
  chosen: RosterChoices["columns"] = {},
): { columns: Column[]; problems: string[] } {
  const columns = layout.headings.map((heading, index): Column => {
    const id = layout.places[index] ?? "";
    const filled = layout.lines.find(({ cells }) => cleanText(cells[index]) !== "");
    return {
      id,
      heading,
      label: `${layout.words.across} ${id}${heading && ` (${quote(heading)})`}`,
      example: cleanText(filled?.cells[index]).slice(0, 40),
      matches: matchHeading(fields, heading),
      field: "",
    };
  });
  const problems = Object.entries(chosen).flatMap(([key, field]) =>
    choose(fields, columns, key, field),
  );
  columns.forEach((column, index) => settle(fields, column, columns.slice(0, index), columns));
  for (const column of columns) yieldToNearer(column, columns);
  if (!columns.some(isName) && layout.score > 0) nameTheCorner(columns);
  return { columns, problems };
}

export function isName({ target }: Column): boolean {
  return target?.kind === "own" && target.key === "name";
}

function choose(fields: readonly Shape[], columns: Column[], key: string, field: string): string[] {
  const column =
    columns.find(({ id }) => id === key) ??
    columns.find(({ heading }) => squash(heading) === squash(key));
  if (!column) return [`There is no column ${quote(key)} to map.`];
  const rated = ratedTargets(fields).filter((target) => headingOf(fields, target) === field);
  const targets =
    rated.length > 0 ? rated : matchHeading(fields, field).map(({ target }) => target);
  if (field !== "" && targets.length !== 1) return [`No one field is called ${quote(field)}.`];
  column.matches = targets.map((target) => ({ target, cost: BY_HAND }));
  if (field === "") column.note = "is ignored, as you chose";
  return [];
}

function pathOf(target: Target | undefined): Path {
  return target?.kind === "field" ? target.path : [];
}

function settle(fields: readonly Shape[], column: Column, before: Column[], all: Column[]): void {
  const [previous] = pathOf(before.findLast(({ target }) => target)?.target);
  const [following] = pathOf(all[before.length + 1]?.matches[0]?.target);
  const possible = inPrevious(fields, column, previous) ?? column.matches;
  // A bare "Type" or "Level" is a weapon's only in a table that has weapons.
  const likely = possible.filter(({ target, cost }) => {
    const [outer, index] = pathOf(target);
    return cost < LOOSE || typeof index !== "number" || all.some((other) => names(other, outer));
  });
  const beside = [previous, following].map((outer) =>
    likely.filter(({ target }) => pathOf(target)[0] === outer),
  );
  const [match] =
    (possible.length > 1 ? beside : [likely]).find(({ length }) => length === 1) ?? [];
  if (!match) {
    const readings = column.matches.map(({ target }) => headingOf(fields, target)).join(" or ");
    column.note ??= `is ignored: ${readings ? `it might be ${readings}` : "no field has that name"}`;
    return;
  }
  column.target =
    match.target.kind === "field"
      ? { kind: "field", path: withNumbers(match.target.path, before) }
      : match.target;
  column.field = headingOf(fields, column.target);
  if (match.cost >= ELIDED) column.note = `is read as ${column.field}`;
}

/**
 * Just after "Weapon", numbers under "Skill" are that weapon's, and not a list of skills. So is a
 * bare "Damage", even if a spell's is the nearer name.
 */
function inPrevious(
  fields: readonly Shape[],
  { heading, example, matches }: Column,
  previous: Path[number] | undefined,
): Match[] | undefined {
  const isItem = pathOf(matches[0]?.target).at(-1) === UNNUMBERED;
  const isAnothers =
    matches.length > 0 &&
    matches.every(({ target, cost }) => cost >= LOOSE && pathOf(target)[0] !== previous);
  if (previous === undefined || !(isAnothers || (isItem && FIGURES.test(example))))
    return undefined;
  const found = matchHeading(fields, `${previous} ${heading}`);
  return found.length === 1 ? found : undefined;
}

function names({ matches }: Column, outer: Path[number] | undefined): boolean {
  return matches.some(({ target, cost }) => cost < LOOSE && pathOf(target)[0] === outer);
}

/** An unnumbered heading belongs to the item last spoken of, or if it repeats, to the next. */
function withNumbers(path: Path, before: Column[]): Path {
  const taken = before.map(({ target }) => pathOf(target));
  const filled: Path[number][] = [];
  for (const step of path) {
    const last = taken.findLast((other) => startsWith(other, filled))?.[filled.length];
    filled.push(step === UNNUMBERED ? (last ?? 0) : step);
  }
  const open = path.indexOf(UNNUMBERED);
  while (open >= 0 && taken.some((other) => other.join() === filled.join())) {
    filled[open] = Number(filled[open]) + 1;
  }
  return filled;
}

/** Of two columns for one field, "Name" and "Monster" say, the nearer heading has it. */
function yieldToNearer(column: Column, all: Column[]): void {
  const { target, matches } = column;
  if (!target || target.kind === "rated") return;
  const nearer = all.find(
    (other) =>
      other.field === column.field &&
      other.example !== "" &&
      (other.matches[0]?.cost ?? Infinity) < (matches[0]?.cost ?? Infinity),
  );
  if (!nearer) return;
  column.target = undefined;
  column.field = "";
  column.note = `is ignored in favour of ${nearer.label}`;
}

/** The names often stand under an empty corner. */
function nameTheCorner(columns: Column[]): void {
  const first = columns.findIndex(({ target }) => target);
  const corner = columns[first - 1];
  if (!corner || corner.heading !== "" || !/\p{L}/u.test(corner.example)) return;
  corner.target = { kind: "own", key: "name" };
  corner.field = "name";
  corner.note = "has no heading, and is read as the names";
}
