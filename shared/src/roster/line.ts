import type { Recruit, RosterEntry } from "../protocol/index.ts";
import { cleanText, readBoolean, saysNothing, spoilt, unguard, type Cell } from "./cells.ts";
import { isName, type Column } from "./columns.ts";
import { DraftSheet } from "./draft.ts";
import { entryFor, type Game, type Locate } from "./entries.ts";
import type { OwnColumn, Target } from "./headings.ts";
import { splitCount } from "./names.ts";
import { readNumber, type DecimalMark, type Read } from "./numbers.ts";
import { startsWith, titleAt } from "./paths.ts";
import { quote } from "./words.ts";

const ANY_WHOLE = { integer: true, min: -Infinity, max: Infinity };
const ANY_NUMBER = { ...ANY_WHOLE, integer: false };

interface Given {
  column: Column;
  target: Target;
  cell: Cell;
  text: string;
}

interface LineContext {
  game: Game;
  columns: readonly Column[];
  mark?: DecimalMark;
}

/** Reads one character's cells. `place` is where they are: "Row 4". */
export function readLine(
  { game, columns, mark }: LineContext,
  cells: readonly Cell[],
  place: string,
): RosterEntry | string[] {
  const draft = new DraftSheet(game.fields, mark);
  const recruit: Recruit = { name: "" };
  const given = givenIn(columns, cells);

  function take({ column, target, cell, text }: Given): string | undefined {
    if (target.kind === "field") return draft.write(target.path, cell);
    const read =
      target.kind === "own"
        ? readOwn(target.key, text, mark)
        : readNumber(unguard(text), ANY_NUMBER, mark);
    if ("why" in read) return read.why;
    if (target.kind === "own") Object.assign(recruit, { [target.key]: read.value });
    else if (target.kind === "rated") draft.rate(target.list, column.heading, Number(read.value));
    else recruit.pools = { ...recruit.pools, [target.pool]: Number(read.value) };
    return undefined;
  }

  const problems = given.flatMap((each) => {
    const why = spoilt(each.cell, isName(each.column)) ?? clash(each, given) ?? take(each);
    return why ? [`${place}, ${each.column.label}: ${why}`] : [];
  });
  if (problems.length > 0) return problems;

  const locate: Locate = (what) => {
    const path = typeof what === "string" ? undefined : draft.origin(what);
    const column = columns.find(({ target }) =>
      path
        ? target?.kind === "field" && startsWith(path, target.path) && startsWith(target.path, path)
        : target?.kind === "own" && target.key === what,
    );
    return `${place}, ${column?.label ?? (path ? titleAt(game.fields, path) : String(what))}`;
  };
  const { sheet, notes } = draft.finish();
  const counted = recruit.count === undefined ? splitCount(recruit.name) : {};
  return entryFor(game, { ...recruit, ...counted, sheet }, notes, locate);
}

/** The cells that say something, outer parts and their names before their fields. */
function givenIn(columns: readonly Column[], cells: readonly Cell[]): Given[] {
  const depth = ({ target }: Given): number =>
    target.kind === "field" ? target.path.length - (target.path.at(-1) === "name" ? 0.5 : 0) : 0;
  return columns
    .flatMap((column, index) => {
      const { target } = column;
      const cell = cells[index] ?? "";
      const text = cleanText(cell);
      return target && !saysNothing(text) ? [{ column, target, cell, text }] : [];
    })
    .sort((one, other) => depth(one) - depth(other));
}

function clash(each: Given, all: readonly Given[]): string | undefined {
  const first = all.find(({ column }) => column.field === each.column.field);
  return first && first.text !== each.text && each.target.kind !== "rated"
    ? `${quote(each.text)} disagrees with ${quote(first.text)} in ${first.column.label}`
    : undefined;
}

function readOwn(key: OwnColumn, text: string, mark?: DecimalMark): Read<unknown> {
  if (key === "name" || key === "side") return { value: unguard(text) };
  if (key !== "count") return readBoolean(text);
  return readNumber(text.replace(/^[x×] ?| ?[x×]$/i, ""), ANY_WHOLE, mark);
}
