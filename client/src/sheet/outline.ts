import { holdsNamed, isFields, itemsOf, linesOf, type Shape } from "@riposte/shared/roster";

/** A thing on a sheet, such as a weapon, and the named things within it, such as its attacks. */
export interface Entry {
  name: string;
  details?: string;
  parts: Entry[];
}

/** What `linesOf` says, as a tree. */
export function outlineOf(shape: Shape, value: unknown): Entry[] {
  if (shape.kind === "list") return itemsOf(value).flatMap((item) => outlineOf(shape.item, item));
  if (shape.kind !== "group" || !isFields(value))
    return linesOf(shape, value).map((name) => ({ name, parts: [] }));

  const lists = shape.fields.filter(holdsNamed);
  const own = Object.entries(value).filter(([key]) => !lists.some((list) => list.key === key));
  const [line = ""] = linesOf(shape, Object.fromEntries(own));
  const [name = ""] = linesOf(shape, { name: value.name });
  const parts = lists.flatMap((list) => outlineOf(list, value[list.key]));
  if (name && line.startsWith(`${name} (`))
    return [{ name, details: line.slice(name.length + 2, -1), parts }];
  return line ? [{ name: line, parts }] : parts;
}
