import type { Line } from "@riposte/shared/protocol";

/** The lines after the last one that was seen and still stands: an undo may have taken others. */
export function missedLines(feed: readonly Line[], seen: readonly string[]): Line[] {
  return feed.slice(feed.findLastIndex(({ id }) => seen.includes(id)) + 1);
}
