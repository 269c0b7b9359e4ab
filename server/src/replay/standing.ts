/**
 * The commits that no undo has taken back, in order. `parents[seq - 1]` is the commit that `seq`
 * builds on: the one before it or, for an undo, the one that it goes back to.
 */
export function standingOf(parents: readonly number[]): number[] {
  const standing: number[] = [];
  for (let seq = parents.length; seq > 0; seq = parents[seq - 1] ?? 0) standing.push(seq);
  return standing.reverse();
}
