import type { Board, Hex, Terrain } from "../../protocol/index.ts";
import { distance, hexNumber, hexOfKey, line, sameHex } from "./hexes.ts";

export type Cover = "none" | "cover" | "heavy-cover";

const grounds = new WeakMap<Board["terrain"], ReadonlyMap<number, Terrain>>();

/** Paths and sight look up hexes by the hundred, and a number is far quicker to make than a key. */
function terrainOf({ terrain }: Board): ReadonlyMap<number, Terrain> {
  let byNumber = grounds.get(terrain);
  if (!byNumber) {
    byNumber = new Map(
      Object.entries(terrain).map(([key, kind]) => [hexNumber(hexOfKey(key)), kind]),
    );
    grounds.set(terrain, byNumber);
  }
  return byNumber;
}

export function terrainAt(board: Board, hex: Hex): Terrain | undefined {
  return terrainOf(board).get(hexNumber(hex));
}

/** Only walls block sight, and a line along a wall's edge gets past it. */
export function inSight(board: Board, from: Hex, to: Hex): boolean {
  const between = distance(from, to) - 1;
  const clear = (lean: 1 | -1): boolean =>
    line(from, to, lean, between).every((hex) => terrainAt(board, hex) !== "wall");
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
