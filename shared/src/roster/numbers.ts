import type { ShapeOf } from "./shape.ts";
import { quote } from "./words.ts";

export type Read<Value> = { value: Value } | { why: string };
type Range = Pick<ShapeOf<"number">, "integer" | "min" | "max">;

const WITH_POINT = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i;

/**
 * Reads a number with either decimal mark. "1,250" has two readings: the field's range may leave
 * only one, and otherwise it is refused. `pointIsDecimal` settles "1.250".
 */
export function readNumber(text: string, range: Range, pointIsDecimal: boolean): Read<number> {
  const plain = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^[−–] ?|^- /, "-")
    .replace(/^\+ /, "+")
    .replace(/ ?%$/, "");
  const readings = new Set<number>();
  if (WITH_POINT.test(plain)) readings.add(Number(plain.replace(/[, '’]/g, "")));
  if (WITH_COMMA.test(plain) && !(pointIsDecimal && readings.size > 0 && plain.includes("."))) {
    readings.add(Number(plain.replace(/[. '’]/g, "").replace(",", ".")));
  }
  const [first] = readings;
  if (first === undefined || !Number.isFinite(first)) {
    return { why: `${quote(text)} is not a number` };
  }
  const fitting = [...readings].filter(
    (value) =>
      value >= range.min && value <= range.max && (!range.integer || Number.isInteger(value)),
  );
  if (fitting.length < 2) return { value: (fitting[0] ?? first) + 0 };
  return {
    why: `${quote(text)} could be ${fitting.join(" or ")}: write it with no thousands mark, or with another number of decimals`,
  };
}
