import type { Fields } from "../protocol/index.ts";
import { jsonOrText } from "./cells.ts";
import { ratingOf } from "./headings.ts";
import { readNumber, type Read } from "./numbers.ts";
import { nameFieldOf, type Preset, type Shape, type ShapeOf } from "./shape.ts";
import { quote, squash } from "./words.ts";

export const FIGURES = /^[\d\s/.,+-]+$/;

/** Finds "Small shield" by "small", and "Leather" by "leather armor". */
export function presetNamed(shape: Shape, name: string): Preset | undefined {
  const bare = (text: string): string => squash(text).replace(squash(shape.title), "");
  return (
    shape.presets.find((preset) => squash(preset.name) === squash(name)) ??
    shape.presets.find((preset) => bare(name) !== "" && bare(preset.name) === bare(name))
  );
}

/** Reads one cell as a whole weapon, armour or skill: a preset, its numbers or just its name. */
export function readPart(shape: ShapeOf<"group">, text: string): Read<unknown> {
  const preset = presetNamed(shape, text);
  if (preset) return { value: preset.value };
  if (text.startsWith("{")) return { value: jsonOrText(text) };
  if (FIGURES.test(text)) {
    // An item of a list has no key, and is nothing without a name.
    return shape.key
      ? readFigures(shape, text)
      : { why: `${quote(text)} is not a name. ${hint(shape)}` };
  }
  const rating = ratingOf(shape);
  const [, name, level] = /^(.*?[^\s:=(-])[\s:=(-]+(\d+)\)?$/.exec(text.slice(0, 200)) ?? [];
  if (rating && name) return { value: ratedPart(shape, name, Number(level)) };
  if (nameFieldOf(shape)) return { value: { name: text } };
  const known = shape.presets.map((each) => each.name).join(", ");
  return {
    why: `${quote(text)} is not ${known ? `one of: ${known}` : "understood"}. ${hint(shape)}`,
  };
}

export function ratedPart(item: Shape, name: string, level: unknown): Fields {
  const start = presetNamed(item, name)?.value as Fields | undefined;
  return { name, ...start, [ratingOf(item)?.key ?? ""]: level };
}

/** "Armour: 3" is its rating, and "2/4" its two leading numbers in order. */
function readFigures(shape: ShapeOf<"group">, text: string): Read<Fields> {
  const figures = text.split("/").map((figure) => figure.trim());
  const numbers = shape.fields.filter((field) => field.kind === "number");
  const meant = [
    numbers,
    numbers.filter(({ short }) => short),
    numbers.filter(({ key }) => /^(rating|protection)$/.test(key)),
    numbers.filter((field) => figures.length > 1 && field.default !== undefined),
  ].find(({ length }) => length === figures.length);
  if (!meant) return { why: `${quote(text)} does not say which number it is. ${hint(shape)}` };
  const value: Fields = {};
  for (const [index, field] of meant.entries()) {
    const read = readNumber(figures[index] ?? "", field);
    if ("why" in read) return read;
    value[field.key] = read.value;
  }
  return { value };
}

function hint({ title, fields }: ShapeOf<"group">): string {
  const field = fields.find(({ key }) => key !== "name");
  return `Give each value a column, such as "${title} ${field?.title}"`;
}
