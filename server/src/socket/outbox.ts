import type { Writable } from "node:stream";

let held: Writable[] = [];

/**
 * Keeps a stream's writes until the work now in hand is done. One reply from the store settles many
 * tables' commits, and their packets cost less sent in one run than between the building of views.
 */
export function holdWrites(stream: Writable): void {
  stream.cork();
  if (held.push(stream) === 1) process.nextTick(release);
}

function release(): void {
  const streams = held;
  held = [];
  for (const stream of streams) stream.uncork();
}
