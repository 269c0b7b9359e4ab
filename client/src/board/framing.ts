import { distance, neighbours } from "@riposte/shared/board";
import type { Hex } from "@riposte/shared/protocol";
import type { Figure } from "./figures.ts";

/**
 * Whom to frame when not everyone fits: the figure in focus with room to step, its target or else its nearest foe
 * however far that is, and then as many more as `fits` allows, nearest first.
 */
export function nearTheAction(
  figures: readonly Figure[],
  focus: Figure,
  target: string | undefined,
  fits: (hexes: readonly Hex[]) => boolean,
): Hex[] {
  const away = ({ position }: Figure): number => distance(focus.position, position);
  const others = figures
    .filter((figure) => figure.id !== focus.id && figure.health !== "down")
    .sort((a, b) => away(a) - away(b));
  const rival =
    others.find(({ id }) => id === target) ?? others.find(({ side }) => side !== focus.side);
  const framed: Hex[] = [...neighbours(focus.position), ...(rival ? [rival.position] : [])];
  for (const { position } of others.filter((other) => other !== rival))
    if (fits([...framed, position])) framed.push(position);
  return framed;
}
