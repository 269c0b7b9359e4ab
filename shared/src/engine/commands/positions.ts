import {
  problem,
  type Board,
  type Hex,
  type Position,
  type Problem,
} from "../../protocol/index.ts";
import { gridOf, onBoard, terrainAt } from "../board/index.ts";
import { refuseFacing } from "../rules/movement.ts";
import { capitalised } from "../rules/text.ts";
import type { Referee } from "../timing/referee.ts";

export const NO_MAP = problem("untimely", "There is no map");

/** Names the first of the cells that is off the map, if one is. */
export function refuseCells(board: Board, cells: readonly Hex[]): Problem | undefined {
  const outside = cells.find((cell) => !onBoard(board, cell));
  return (
    outside && problem("illegal", `${capitalised(gridOf(board).label(outside))} is off the map`)
  );
}

export function refusePosition(
  { state: { board } }: Referee,
  position: Position | null | undefined,
  size: number | undefined,
): Problem | undefined {
  if (!position) return undefined;
  if (!board) return NO_MAP;
  const grid = gridOf(board);
  const refusal =
    refuseFacing(grid, position.facing) ?? refuseCells(board, grid.filled(position, size));
  if (refusal || terrainAt(board, position) !== "wall") return refusal;
  return problem("illegal", `${capitalised(grid.label(position))} is a wall`);
}
