import type { Fields } from "../protocol/index.ts";
import type { Shape } from "./shape.ts";

/** The way to a value in a sheet: `["weapons", 0, "name"]`. */
export type Path = readonly (string | number)[];

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>((outer, step) => {
    if (typeof step === "number") return itemsOf(outer)[step];
    return isFields(outer) && Object.hasOwn(outer, step) ? outer[step] : undefined;
  }, value);
}

/** The shapes along a path, as far as the schema knows it. */
export function shapesAlong(fields: readonly Shape[], path: Path): Shape[] {
  const shapes: Shape[] = [];
  for (const step of path) {
    const outer = shapes.at(-1);
    const members = outer ? (outer.kind === "group" ? outer.fields : []) : fields;
    const shape = outer?.kind === "list" ? outer.item : members.find(({ key }) => key === step);
    if (!shape) break;
    shapes.push(shape);
  }
  return shapes;
}

/** A path in words, which is also its column's standard heading: "Weapon 2 Reach". */
export function titleAt(fields: readonly Shape[], path: Path): string {
  const shapes = shapesAlong(fields, path);
  return path
    .flatMap((step, depth) => {
      const title = shapes[depth]?.title ?? String(step);
      if (typeof step === "number") return [`${title} ${step + 1}`];
      return typeof path[depth + 1] === "number" ? [] : [title];
    })
    .join(" ");
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => path[depth] === step);
}

export interface Leaf {
  path: Path;
  shape: Shape;
  value: unknown;
}

/** Every single value of a sheet, in the schema's order. An empty list or group counts as one. */
export function leavesOf(fields: readonly Shape[], sheet: unknown, at: Path = []): Leaf[] {
  return fields.flatMap((shape) => leaves(shape, valueAt(sheet, [shape.key]), [...at, shape.key]));
}

function leaves(shape: Shape, value: unknown, path: Path): Leaf[] {
  if (value === undefined) return [];
  const inner =
    shape.kind === "group"
      ? leavesOf(shape.fields, value, path)
      : shape.kind === "list"
        ? itemsOf(value).flatMap((item, index) => leaves(shape.item, item, [...path, index]))
        : [];
  return inner.length > 0 ? inner : [{ path, shape, value }];
}

/** A value as a person would say it. */
export function spell(shape: Shape, value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (shape.kind === "choice") {
    const choice = shape.choices.find((each) => each.value === value);
    if (choice) return choice.label;
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value;
  return typeof value === "object" && Object.keys(value).length === 0
    ? "none"
    : JSON.stringify(value);
}

export interface Difference {
  title: string;
  before: string;
  after: string;
}

function withDefaults(fields: readonly Shape[], sheet: Fields): Fields {
  function filled(shape: Shape, given: unknown): unknown {
    const value = given === undefined ? shape.default : given;
    if (shape.kind === "group" && isFields(value)) return withDefaults(shape.fields, value);
    return shape.kind === "list" ? itemsOf(value).map((item) => filled(shape.item, item)) : value;
  }
  return Object.fromEntries(fields.map((shape) => [shape.key, filled(shape, sheet[shape.key])]));
}

/** What changes between two sheets. Leaving a field at its default is no change. */
export function differences(fields: readonly Shape[], old: Fields, next: Fields): Difference[] {
  const [before, after] = [withDefaults(fields, old), withDefaults(fields, next)];
  const all = [...leavesOf(fields, after), ...leavesOf(fields, before)].filter(
    ({ shape }) => shape.kind !== "group" && shape.kind !== "list",
  );
  return [...new Map(all.map((leaf) => [leaf.path.join("."), leaf])).values()]
    .map(({ path, shape }) => ({
      title: titleAt(fields, path),
      before: spell(shape, valueAt(before, path)),
      after: spell(shape, valueAt(after, path)),
    }))
    .filter((difference) => difference.before !== difference.after);
}
