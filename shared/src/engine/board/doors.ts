import type { Board, Door, Hex, Point } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { isBarred } from "./barriers.ts";
import { gridOf } from "./grids.ts";
import { distanceToSegment, lengthOf, pointsAlong } from "./segments.ts";

/** Far enough for a door on the side of the next square. */
const REACH = 1.2;

/** Whether a part of the door is within `range` of the cell's centre, with nothing between. */
export function isBeside(board: Board, door: Door, cell: Hex, range = REACH): boolean {
  const from = gridOf(board).centreOf(cell);
  if (distanceToSegment(from, door) > range) return false;
  return pointsAlong(door, 1).some((point) => {
    const length = lengthOf({ from, to: point });
    // The line stops just short, or the door would be in its own way.
    const share = Math.max(0, 1 - 0.01 / length);
    const to = { x: from.x + (point.x - from.x) * share, y: from.y + (point.y - from.y) * share };
    return length <= range && (share === 0 || !isBarred(board, "step", from, to));
  });
}

/** The doors that a figure in these cells can open or close. */
export function doorsInReach(board: Board, cells: readonly Hex[]): Door[] {
  return (board.doors ?? []).filter(
    (door) => door.state !== "secret" && cells.some((cell) => isBeside(board, door, cell)),
  );
}

/** The nearest of the doors, if it is within a quarter of a cell. */
export function doorAt(doors: readonly Door[], point: Point): Door | undefined {
  const off = (door: Door): number => distanceToSegment(point, door);
  return doors.filter((door) => off(door) <= 0.25).sort((a, b) => off(a) - off(b))[0];
}

/** The map as it would be with every door open that is not secret. */
export const withDoorsOpen = cached((board: Board): Board =>
  board.doors?.some(({ state }) => state === "closed")
    ? { ...board, doors: board.doors.filter(({ state }) => state === "secret") }
    : board,
);
