import type { Board, BoardView, Hex, Segment, Wall } from "../../protocol/index.ts";
import { hexOfKey, isRevealed, revealedDoor, revealedParts, whole } from "../board/index.ts";
import { cached } from "../cached.ts";
import { NONE } from "./none.ts";

function divisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : divisor(b, a % b);
}

function byEnds(a: Segment, b: Segment): number {
  return a.from.x - b.from.x || a.from.y - b.from.y || a.to.x - b.to.x || a.to.y - b.to.y;
}

/** Walls that carry straight on become one, or a piece of a door's width would give a secret door away. */
function joined(walls: readonly Wall[]): Wall[] {
  const lines = new Map<string, Wall[]>();
  for (const wall of walls) {
    const backward = (wall.to.x - wall.from.x || wall.to.y - wall.from.y) < 0;
    const [from, to] = backward ? [wall.to, wall.from] : [wall.from, wall.to];
    const [dx, dy] = [whole(to.x) - whole(from.x), whole(to.y) - whole(from.y)];
    const [x, y] = [dx / divisor(dx, dy), dy / divisor(dx, dy)];
    const key = [x, y, y * whole(from.x) - x * whole(from.y), !!wall.window].join();
    const piece = { from, to, ...(wall.window && { window: true }) };
    if (!lines.get(key)?.push(piece)) lines.set(key, [piece]);
  }
  const all: Wall[] = [];
  const isAfter = (a: Wall["to"], b: Wall["to"]): boolean => (a.x - b.x || a.y - b.y) > 0;
  for (const pieces of lines.values()) {
    let last: Wall | undefined;
    for (const piece of pieces.sort(byEnds)) {
      if (!last || isAfter(piece.from, last.to)) all.push((last = piece));
      else if (isAfter(piece.to, last.to)) last.to = piece.to;
    }
  }
  return all.sort(byEnds);
}

const forGm = cached((board: Board): BoardView => {
  const { grid = "pointed", walls = NONE, doors = NONE } = board;
  return { ...board, grid, walls, doors };
});

const forPlayers = cached((board: Board): BoardView => {
  const view = forGm(board);
  const secret = view.doors.filter(({ state }) => state === "secret");
  if (!board.fog && secret.length === 0) return view;
  const walls = joined([...view.walls, ...secret]);
  const doors = view.doors.filter(({ state }) => state !== "secret");
  if (!board.fog) return { ...view, walls, doors };

  // All is sorted, since the order of drawing would tell of what is left out.
  const terrain = Object.entries(board.terrain)
    .filter(([key]) => isRevealed(board, hexOfKey(key)))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    ...view,
    terrain: Object.fromEntries(terrain),
    walls: walls.flatMap((wall) => revealedParts(board, wall)).sort(byEnds),
    doors: doors.flatMap((door) => revealedDoor(board, door)).sort(byEnds),
  };
});

/** Those of the cells that this viewer may be told of. */
export function shownCells(board: Board | null, gm: boolean, cells: readonly Hex[]): Hex[] {
  return gm || !board?.fog ? [...cells] : cells.filter((cell) => isRevealed(board, cell));
}

/** There is one fog, so all who are not a GM share one view of the map. */
export function boardView(board: Board, gm: boolean): BoardView {
  return gm ? forGm(board) : forPlayers(board);
}
