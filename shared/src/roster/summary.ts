import type { Fields } from "../protocol/index.ts";
import { isFields, itemsOf, titleAt, valueAt, type Path } from "./paths.ts";
import { nameFieldOf, type Shape, type ShapeOf } from "./shape.ts";

/** A plain value as a person would say it. */
export function spell(shape: Shape, value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (shape.kind === "choice") {
    const choice = shape.choices.find((each) => each.value === value);
    if (choice) return choice.label;
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Any value in a few words: a line for each item of a list, without the defaults inside it. */
export function linesOf(shape: Shape, value: unknown): string[] {
  if (value === undefined || value === null) return [];
  if (shape.kind === "list") return itemsOf(value).flatMap((item) => linesOf(shape.item, item));
  const line =
    shape.kind === "group" && isFields(value) ? lineOf(shape, value) : spell(shape, value);
  return line ? [line] : [];
}

export function holdsNamed(field: Shape): boolean {
  return field.kind === "list" && nameFieldOf(field.item) !== undefined;
}

/** Named parts, such as a weapon's attacks, follow a colon, since they have brackets of their own. */
function lineOf(shape: ShapeOf<"group">, value: Fields): string {
  const parts = shape.fields.filter(holdsNamed).flatMap((list) => linesOf(list, value[list.key]));
  return [ownLineOf(shape, value), parts.join("; ")].filter(Boolean).join(": ");
}

function ownLineOf(shape: ShapeOf<"group">, value: Fields): string {
  // A skill is its level, even when that happens to be the default.
  const isPair = shape.fields.length === 2 && nameFieldOf(shape) !== undefined;
  const details = shape.fields.flatMap((field) => {
    if (holdsNamed(field)) return [];
    const member = value[field.key];
    const essential = field.short || (isPair && typeof member === "number");
    if (field.key === "name" || (!essential && member === field.default)) return [];
    if (member === true) return [field.title];
    const lines = linesOf(field, member).join("; ");
    if (!lines) return [];
    return [`${field.title} ${lines}`];
  });
  const name = nameOf(shape, value);
  if (details.length === 0) return name;
  // Armour that was given numbers and no name is not "None".
  const unnamed = name === "" || (name === "None" && !isAllDefault(shape, value));
  return unnamed ? details.join(", ") : `${name} (${details.join(", ")})`;
}

function isAllDefault(shape: ShapeOf<"group">, value: Fields): boolean {
  return shape.fields.every(
    (field) => typeof value[field.key] !== "number" || value[field.key] === field.default,
  );
}

function nameOf(shape: Shape, value: unknown): string {
  const name = valueAt(value, ["name"]) ?? nameFieldOf(shape)?.default;
  return typeof name === "string" ? name : "";
}

export interface Difference {
  title: string;
  before: string;
  after: string;
}

/** What changes between two sheets. Leaving a field at its default is no change. */
export function differences(fields: readonly Shape[], old: Fields, next: Fields): Difference[] {
  function among(shapes: readonly Shape[], one: unknown, other: unknown, at: Path): Difference[] {
    return shapes.flatMap((shape) => {
      const [before, after] = [one, other].map(
        (part) => valueAt(part, [shape.key]) ?? shape.default,
      );
      return between(shape, before, after, [...at, shape.key]);
    });
  }

  function between(shape: Shape, one: unknown, other: unknown, path: Path): Difference[] {
    if (shape.kind === "list") {
      const [ones, others] = [itemsOf(one), itemsOf(other)];
      return (ones.length > others.length ? ones : others).flatMap((_, index) =>
        between(shape.item, ones[index], others[index], [...path, index]),
      );
    }
    // Another weapon altogether is one change, and not one for each of its fields.
    const samePart =
      isFields(one) && isFields(other) && nameOf(shape, one) === nameOf(shape, other);
    if (shape.kind === "group" && samePart) return among(shape.fields, one, other, path);
    const [before = "none"] = linesOf(shape, one);
    const [after = "none"] = linesOf(shape, other);
    return before === after ? [] : [{ title: titleAt(fields, path), before, after }];
  }

  return among(fields, old, next, []);
}
