import { itemsOf, linesOf, nameFieldOf, valueAt, type Shape } from "@riposte/shared/roster";

/** A thing on a sheet, such as a weapon, and the named things within it, such as its attacks. */
export interface Entry {
  name: string;
  details?: string;
  parts: Entry[];
}

function holdsNamed(field: Shape): boolean {
  return field.kind === "list" && nameFieldOf(field.item) !== undefined;
}

/** What `linesOf` says, as a tree: on one line, the parts would be brackets within brackets. */
export function outlineOf(shape: Shape, value: unknown): Entry[] {
  if (shape.kind === "list") return itemsOf(value).flatMap((item) => outlineOf(shape.item, item));
  if (shape.kind !== "group") return linesOf(shape, value).map((name) => ({ name, parts: [] }));

  const own = { ...shape, fields: shape.fields.filter((field) => !holdsNamed(field)) };
  const [line = ""] = linesOf(own, value);
  const [name = ""] = linesOf(
    { ...own, fields: own.fields.filter(({ key }) => key === "name") },
    value,
  );
  const parts = shape.fields
    .filter(holdsNamed)
    .flatMap((field) => outlineOf(field, valueAt(value, [field.key])));
  if (name && line.startsWith(`${name} (`))
    return [{ name, details: line.slice(name.length + 2, -1), parts }];
  return line ? [{ name: line, parts }] : parts;
}
