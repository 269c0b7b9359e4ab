type Shelf = "localStorage" | "sessionStorage";

/** Stands in where the browser refuses storage, so that a visit still works until it is closed. */
const unsaved = new Map<string, unknown>();

export function recall<Value>(key: string, shelf: Shelf = "localStorage"): Value | undefined {
  if (unsaved.has(shelf + key)) return unsaved.get(shelf + key) as Value;
  try {
    return (JSON.parse(window[shelf].getItem(`riposte.${key}`) ?? "null") as Value) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown, shelf: Shelf = "localStorage"): void {
  try {
    if (value === undefined) window[shelf].removeItem(`riposte.${key}`);
    else window[shelf].setItem(`riposte.${key}`, JSON.stringify(value));
    unsaved.delete(shelf + key);
  } catch {
    unsaved.set(shelf + key, value);
  }
}
