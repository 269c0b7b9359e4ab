import type { Board, Hex, Terrain } from "../../protocol/index.ts";
import { hexKey, line, sameHex } from "./hexes.ts";

export type Cover = "none" | "cover" | "heavy-cover";

export function terrainAt(board: Board, hex: Hex): Terrain | undefined {
  return board.terrain[hexKey(hex)];
}

/** Only walls block sight, and a line along a wall's edge gets past it. */
export function inSight(board: Board, from: Hex, to: Hex): boolean {
  const clear = (lean: 1 | -1): boolean =>
    line(from, to, lean)
      .slice(0, -1)
      .every((hex) => terrainAt(board, hex) !== "wall");
  return clear(1) || clear(-1);
}

/**
 * A figure is covered by its own hex, and by the next one toward the attacker: by either of two,
 * where the line runs between them. The attacker's own hex covers nobody.
 */
export function coverFrom(board: Board, attacker: Hex, target: Hex): Cover {
  const shelter = [target, ...line(target, attacker, 1, 1), ...line(target, attacker, -1, 1)]
    .filter((hex) => !sameHex(hex, attacker))
    .map((hex) => terrainAt(board, hex));
  if (shelter.includes("heavy-cover")) return "heavy-cover";
  return shelter.includes("cover") ? "cover" : "none";
}
