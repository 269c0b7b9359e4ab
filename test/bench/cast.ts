import type { Recruit } from "@riposte/shared/protocol";
import { rulesets } from "@riposte/shared/rulesets";

/** A game's sample cast, repeated up to a count, and off the map. */
export function castOf(game: string, count: number): Recruit[] {
  const { cast } = rulesets.get(game)!.sample;
  return Array.from({ length: count }, (_, index) => {
    const { name, side, sheet, playable } = cast[index % cast.length]!;
    return { name: `${name} ${1 + Math.floor(index / cast.length)}`, side, sheet, playable };
  });
}
