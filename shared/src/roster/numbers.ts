import type { ShapeOf } from "./shape.ts";
import { quote } from "./words.ts";

export type Read<Value> = { value: Value } | { why: string };
export type DecimalMark = "." | ",";
type Range = Pick<ShapeOf<"number">, "integer" | "min" | "max">;

const WITH_POINT = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i;

/** What a text means with each decimal mark that makes sense of it. */
function readingsOf(text: string): Map<DecimalMark, number> {
  const plain = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^[−–] ?|^- /, "-")
    .replace(/^\+ /, "+")
    .replace(/ ?%$/, "")
    .replace(/^([●•]*)[○◦]*$/, (all, dots: string) => all && String(dots.length));
  const readings = new Map<DecimalMark, number>();
  if (WITH_POINT.test(plain)) readings.set(".", Number(plain.replace(/[, '’]/g, "")));
  if (WITH_COMMA.test(plain)) {
    readings.set(",", Number(plain.replace(/[. '’]/g, "").replace(",", ".")));
  }
  return readings;
}

/** The decimal mark of a file's numbers, if some show it and none disagrees. */
export function markOf(texts: readonly string[]): DecimalMark | undefined {
  const telling = texts.map(readingsOf).filter(({ size }) => size === 1);
  const [mark, other] = new Set(telling.flatMap((readings) => [...readings.keys()]));
  return other ? undefined : mark;
}

/**
 * Reads a number with either decimal mark. "1,250" has two readings: the file's own mark or the
 * field's range may leave only one, and otherwise it is refused.
 */
export function readNumber(text: string, range: Range, mark?: DecimalMark): Read<number> {
  const byMark = readingsOf(text);
  const settled = mark && byMark.get(mark);
  const readings = settled === undefined ? [...new Set(byMark.values())] : [settled];
  const [first] = readings;
  if (first === undefined || !Number.isFinite(first)) {
    return { why: `${quote(text)} is not a number` };
  }
  const fitting = readings.filter(
    (value) =>
      value >= range.min && value <= range.max && (!range.integer || Number.isInteger(value)),
  );
  if (fitting.length < 2) return { value: fitting[0] ?? first };
  return {
    why: `${quote(text)} could be ${fitting.join(" or ")}: write it with no thousands mark, or with another number of decimals`,
  };
}
