/** One empty list for all views: it takes no room, and a patch skips it unread. */
export const NONE: never[] = [];

export function orNone<Item>(list: Item[]): Item[] {
  return list.length > 0 ? list : NONE;
}
