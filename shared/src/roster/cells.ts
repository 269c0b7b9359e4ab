import { readNumber, type DecimalMark, type Read } from "./numbers.ts";
import type { Shape, ShapeOf } from "./shape.ts";
import { quote, squash, tidy } from "./words.ts";

/** A cell of a table. Only a workbook has cells that are not text. */
export type Cell = string | number | boolean | Date;

const YES = /^(y|yes|true|t|1|x|on|✓|✔|☑|ja|oui|s[ií]|wahr|vrai)$/i;
const NO = /^(n|no|false|f|0|off|☐|nein|non|falsch|faux)$/i;
const NOTHING = /^([-–—]+|n\/?a|null)$/i;
const FORMULA_ERROR = /^#(N\/A|[A-Z]+(\/0)?[!?])$/;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
const DATE = new RegExp(
  `^(\\d{1,2}[-. ]+${MONTH}([- ]\\d{2,4})?|${MONTH}-\\d{2,4}|\\d{4}-\\d\\d-\\d\\d([T ][\\d:.Z]+)?|\\d{1,2}[/.]\\d{1,2}[/.]\\d{4})$`,
  "i",
);

/** In a cell, takes away what a preset or a default would give. */
export const NONE = "(none)";

/** Stands for a formula in a workbook that no spreadsheet has yet worked out. */
export const UNCALCULATED = "#UNCALCULATED!";

export function textOf(cell: Cell | undefined): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

/** A cell's text, tidied unless it is guarded. */
export function cleanText(cell: Cell | undefined): string {
  const text = textOf(cell).trim();
  return text === "" || unguard(text) !== text ? text : tidy(text);
}

export function saysNothing(text: string): boolean {
  return text === "" || NOTHING.test(text);
}

/** Why a cell no longer holds what was typed into it, if the spreadsheet has spoilt it. */
export function spoilt(cell: Cell, anyText: boolean): string | undefined {
  const text = textOf(cell).trim();
  if (cell instanceof Date || (!anyText && DATE.test(text))) {
    return `the spreadsheet has turned this into a date (${text}): format the cell as text and type it again`;
  }
  if (text === UNCALCULATED) {
    return "its formula has no stored result: open the workbook in a spreadsheet and save it";
  }
  return FORMULA_ERROR.test(text) ? `its formula failed with ${text}` : undefined;
}

/** Keeps text from being run as a formula, or read back as anything but itself. */
export function guard(text: string): string {
  const bare = text.replace(/^'+/, "");
  const misread = saysNothing(bare) || bare === NONE || tidy(bare) !== bare || spoilt(bare, false);
  return misread || /^[=+\-@＝＋－＠]/.test(bare) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text.startsWith("'") && guard(text.slice(1)) === text ? text.slice(1) : text;
}

export function readBoolean(text: string): Read<boolean> {
  if (YES.test(text)) return { value: true };
  return NO.test(text) ? { value: false } : { why: `${quote(text)} is neither yes nor no` };
}

/** Reads a cell as one plain value. Whether the game allows that value is checked later. */
export function readPlain(shape: Shape, cell: Cell, mark?: DecimalMark): Read<unknown> {
  const text = unguard(textOf(cell));
  if (shape.nullable && /^(none|unranked)$/i.test(text)) return { value: null };
  switch (shape.kind) {
    case "number":
      return typeof cell === "number" ? { value: cell } : readNumber(text, shape, mark);
    case "boolean":
      return readBoolean(text);
    case "choice":
      return readChoice(shape, text);
    case "text":
      return { value: text };
    default:
      return { value: jsonOrText(text) };
  }
}

function readChoice({ choices }: ShapeOf<"choice">, text: string): Read<unknown> {
  const wanted = squash(text);
  const tests: ((spelling: string) => boolean)[] = [
    (spelling) => spelling.toLowerCase() === text.toLowerCase(),
    (spelling) => /^\D+$/.test(wanted) && squash(spelling) === wanted,
    (spelling) => /^\D{2,}$/.test(wanted) && squash(spelling).startsWith(wanted),
  ];
  for (const test of tests) {
    const [found, ...others] = choices.filter(
      ({ value, label }) => test(`${value}`) || test(label),
    );
    if (found && others.length === 0) return { value: found.value };
  }
  const allowed = choices.map(({ label }) => label).join(", ");
  return { why: `${quote(text)} is not one of: ${allowed}` };
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
