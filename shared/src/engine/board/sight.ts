import type { Board, Hex, Terrain } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { hasBarriers, isBarred, type Passing } from "./barriers.ts";
import { hexNumber, hexOfKey, sameHex } from "./cells.ts";
import { gridOf } from "./grids.ts";

export type Cover = "none" | "cover" | "heavy-cover";

/** Paths and sight look up cells by the hundred, and a number is far quicker to make than a key. */
const byNumber = cached(
  (terrain: Board["terrain"]): ReadonlyMap<number, Terrain> =>
    new Map(Object.entries(terrain).map(([key, kind]) => [hexNumber(hexOfKey(key)), kind])),
);

export function terrainAt(board: Board, hex: Hex): Terrain | undefined {
  return byNumber(board.terrain).get(hexNumber(hex));
}

/** Of the two squares beside a diagonal step, how many are walls. */
function wallsBeside(board: Board, from: Hex, to: Hex): number {
  if (board.grid !== "square" || from.q === to.q || from.r === to.r) return 0;
  const isWall = (q: number, r: number): number => Number(terrainAt(board, { q, r }) === "wall");
  return isWall(from.q, to.r) + isWall(to.q, from.r);
}

/** Whether nothing lies between two neighbouring cells. A diagonal step cuts no corner. */
export function canStep(board: Board, from: Hex, to: Hex, passing: Passing = "step"): boolean {
  if (wallsBeside(board, from, to) > 0) return false;
  const grid = gridOf(board);
  return !hasBarriers(board) || !isBarred(board, passing, grid.centreOf(from), grid.centreOf(to));
}

/**
 * From centre to centre. A drawn wall stops a line that touches it, unless that is `evenOnWall` and
 * ends there. A line along the edge of a cell that is painted as wall gets past it.
 */
export function inSight(board: Board, from: Hex, to: Hex, evenOnWall = false): boolean {
  if (sameHex(from, to)) return true;
  const grid = gridOf(board);
  if (
    hasBarriers(board) &&
    isBarred(board, "sight", grid.centreOf(from), grid.centreOf(to), evenOnWall)
  )
    return false;
  const clear = (lean: 1 | -1): boolean =>
    grid
      .line(from, to, lean)
      .every(
        (hex, index, all) =>
          (index === all.length - 1 || terrainAt(board, hex) !== "wall") &&
          wallsBeside(board, all[index - 1] ?? from, hex) < 2,
      );
  return byNumber(board.terrain).size === 0 || clear(1) || clear(-1);
}

/** A figure on the map, as geometry needs it. */
export interface Placed {
  readonly at: Hex;
  readonly size: number;
}

/** Whether any cell of one figure can be seen from any cell of the other. */
export function seesAnyOf(board: Board, viewer: Placed, seen: Placed): boolean {
  if (viewer.size + seen.size === 2) return inSight(board, viewer.at, seen.at);
  const grid = gridOf(board);
  const cells = grid.filled(seen.at, seen.size);
  return grid
    .filled(viewer.at, viewer.size)
    .some((from) => cells.some((to) => inSight(board, from, to)));
}

/**
 * A figure is covered by its own hex, and by the next one toward the attacker: by either of two,
 * where the line runs between them. The attacker's own hex covers nobody.
 */
export function coverFrom(board: Board, attacker: Hex, target: Hex): Cover {
  const grid = gridOf(board);
  const shelter = [
    target,
    ...grid.line(target, attacker, 1, 1),
    ...grid.line(target, attacker, -1, 1),
  ]
    .filter((hex) => !sameHex(hex, attacker))
    .map((hex) => terrainAt(board, hex));
  if (shelter.includes("heavy-cover")) return "heavy-cover";
  return shelter.includes("cover") ? "cover" : "none";
}
