/**
 * The difference between two JSON values.
 *
 * - a string, number, boolean or null: the new value
 * - `[value]`: the new value, an object or array
 * - `[]`: the key is gone
 * - `[start, count, items]`: an array loses `count` items at `start`, and gains `items` at its end
 * - an object: a patch for each key, or index, that changed
 */
export type Patch =
  | string
  | number
  | boolean
  | null
  | []
  | [unknown]
  | [number, number, unknown[]]
  | { [key: string]: Patch };

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined when nothing changed. Shared parts are skipped by reference. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return typeof after === "object" && after !== null ? [after] : (after as Patch);
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  for (const key in before) {
    if (before[key] !== undefined && !(key in after)) (patch ??= {})[key] = [];
  }
  return patch;
}

function idOf(item: unknown): unknown {
  return isFields(item) && typeof item.id === "string" ? item.id : undefined;
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const shared = Math.min(before.length, after.length);
  let start = 0;
  while (
    start < shared &&
    (before[start] === after[start] || idOf(before[start]) === idOf(after[start]))
  ) {
    start++;
  }
  if (start === before.length && start === after.length) return diffItems(before, after);
  return (
    slide(before, after, start) ??
    (before.length === after.length ? diffItems(before, after) : [after])
  );
}

function diffItems(before: unknown[], after: unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change !== undefined) (patch ??= {})[index] = change;
  }
  return patch;
}

/** A feed loses old lines and gains new ones, and the lines between stay as they were. */
function slide(before: unknown[], after: unknown[], start: number): Patch | undefined {
  const next = idOf(after[start]);
  let end = start;
  while (end < before.length && idOf(before[end]) !== next) end++;
  const kept = before.length - (end - start);
  if (kept === 0 || kept > after.length) return undefined;
  for (let index = 0; index < kept; index++) {
    const old = before[index < start ? index : index + end - start];
    if (diff(old, after[index]) !== undefined) return undefined;
  }
  return [start, end - start, after.slice(kept)];
}

/** Leaves `before` as it was, and shares with it all that did not change. */
export function applyPatch<Value>(before: Value, patch: Patch | undefined): Value {
  return (patch === undefined ? before : patched(before, patch)) as Value;
}

function patched(before: unknown, patch: Patch): unknown {
  if (typeof patch !== "object" || patch === null) return patch;
  if (Array.isArray(patch)) {
    if (patch.length !== 3) return patch[0];
    const [start, count, items] = patch;
    const list = before as unknown[];
    return [...list.slice(0, start), ...list.slice(start + count), ...items];
  }
  const after = (
    Array.isArray(before) ? [...(before as unknown[])] : { ...(before as Fields) }
  ) as Fields;
  for (const [key, change] of Object.entries(patch)) {
    const value = patched(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}
