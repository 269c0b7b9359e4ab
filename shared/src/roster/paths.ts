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
