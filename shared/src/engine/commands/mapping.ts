import {
  problem,
  type Board,
  type Hex,
  type Position,
  type Problem,
  type Segment,
} from "../../protocol/index.ts";
import { clippedTo, gridOf, hexKey, hexOfKey, onBoard, type Grid } from "../board/index.ts";
import type { Referee } from "../timing/referee.ts";
import { tellEdit } from "./cast.ts";
import { NO_MAP, refuseCells, refusePosition } from "./positions.ts";
import { NO_SUCH_COMBATANT, type Handlers } from "./sender.ts";
import { drawable } from "./walls.ts";

const APPROXIMATE =
  "This game's facing and arcs were not written for this grid, so they are approximate. Of the cells around a figure, three count as front, one as rear and the rest as side.";

function place(referee: Referee, combatant: string, position: Position | null): Problem | void {
  const who = referee.scene.find(combatant);
  if (!who) return NO_SUCH_COMBATANT;
  const refusal = refusePosition(referee, position, who.size);
  return (
    refusal ?? referee.record({ type: "combatant.changed", who: combatant, change: { position } })
  );
}

function lay(referee: Referee, board: Board): void {
  referee.record({ type: "board.changed", board });
  const { grids = ["pointed", "flat"] } = referee.ruleset;
  if (!grids.includes(gridOf(board).kind)) tellEdit(referee, [APPROXIMATE], "gm");
}

/** How far its facing 0 is from east, in facings. */
function turnedBy({ kind }: Grid): number {
  return kind === "flat" ? 0.5 : 0;
}

/** Terrain and figures keep their columns and rows, and each figure its direction as nearly as it can. */
function regrid(referee: Referee, old: Board, kind: Board["grid"]): void {
  const [before, after] = [gridOf(old), gridOf({ grid: kind })];
  const moved = (cell: Hex): Hex => after.cellAt(before.columnOf(cell), before.rowOf(cell));
  const terrain = Object.entries(old.terrain).map(
    ([key, painted]) => [hexKey(moved(hexOfKey(key))), painted] as const,
  );
  lay(referee, { ...old, grid: kind, terrain: Object.fromEntries(terrain) });
  for (const { id, position } of referee.state.combatants) {
    if (!position) continue;
    const turns = (position.facing + turnedBy(before)) / before.facings;
    const facing = Math.round((turns + 1) * after.facings - turnedBy(after)) % after.facings;
    const change = { position: { ...moved(position), facing } };
    referee.record({ type: "combatant.changed", who: id, change });
  }
}

function takeOff(referee: Referee, isOff: (cell: Hex) => boolean): void {
  const grid = gridOf(referee.state.board);
  for (const { id, position, size } of referee.state.combatants) {
    if (position && grid.filled(position, size).some(isOff)) place(referee, id, null);
  }
}

/** Walls, doors and fog that a smaller map leaves off it are gone. */
function trim(referee: Referee, old: Board): void {
  const { board } = referee.state;
  if (!board || (board.width >= old.width && board.height >= old.height)) return;
  const { walls, doors, fog, width, height } = board;
  if (!walls && !doors && !fog) return;
  const clipped = <Kind extends Segment>(segments: Kind[] = []): Kind[] =>
    segments.flatMap((segment) => clippedTo(segment, gridOf(board).extent(board)) ?? []);
  const revealed = fog?.revealed.slice(0, height).map((runs) => {
    const edges = runs.filter((edge) => edge < width);
    return edges.length % 2 === 0 ? edges : [...edges, width];
  });
  const trimmed = {
    walls: clipped(walls),
    doors: clipped(doors),
    fog: fog && revealed && { ...fog, revealed },
  };
  referee.record({ type: "board.changed", board: { ...board, ...trimmed } });
}

export const mapCommands: Handlers<"board" | "layout" | "paint" | "picture" | "place" | "arrange"> =
  {
    board(referee, { size, grid, diagonal, gridHidden }) {
      const old = referee.state.board;
      const looks = {
        ...(diagonal && { diagonal }),
        ...(gridHidden !== undefined && { gridHidden }),
      };
      if (!size) referee.record({ type: "board.changed", board: null });
      else if (!old)
        lay(referee, { ...size, terrain: {}, picture: null, ...(grid && { grid }), ...looks });
      else {
        if (grid && grid !== gridOf(old).kind) regrid(referee, old, grid);
        referee.record({ type: "board.edited", size, ...looks });
        trim(referee, old);
      }
      const resized = size?.width !== old?.width || size?.height !== old?.height;
      const words = !size
        ? "removes the map"
        : resized
          ? `makes the map ${size.width} by ${size.height}`
          : "changes the grid";
      if (old) tellEdit(referee, [`The GM ${words}.`], "gm");
      const { board } = referee.state;
      takeOff(referee, (position) => !board || !onBoard(board, position));
      referee.settle();
    },

    layout(referee, { board }) {
      const refusal = refuseCells(board, Object.keys(board.terrain).map(hexOfKey));
      if (refusal) return refusal;
      const { fog, height } = board;
      const isOrdered = (runs: number[]): boolean =>
        runs.length % 2 === 0 && runs.every((edge, at) => edge > (runs[at - 1] ?? -1));
      if (fog && !fog.revealed.every(isOrdered))
        return problem("malformed", "Each row of fog must be pairs of columns, in rising order");
      takeOff(referee, () => true);
      lay(referee, {
        ...board,
        walls: drawable(board.walls),
        doors: drawable(board.doors),
        ...(fog && { fog: { ...fog, revealed: fog.revealed.slice(0, height) } }),
      });
      tellEdit(referee, ["The GM lays out a map."], "gm");
      referee.settle();
    },

    paint(referee, { hexes, terrain }) {
      const { board } = referee.state;
      if (!board) return NO_MAP;
      return (
        refuseCells(board, hexes) ?? referee.record({ type: "terrain.painted", hexes, terrain })
      );
    },

    picture(referee, { picture }) {
      if (!referee.state.board) return NO_MAP;
      referee.record({ type: "board.edited", picture });
      tellEdit(
        referee,
        [picture ? "The GM lines up the map's picture." : "The GM removes the map's picture."],
        "gm",
      );
    },

    place: (referee, { combatant, position }) =>
      place(referee, combatant, position) ?? referee.settle(),

    arrange(referee, { placements }) {
      for (const { combatant, position } of placements) {
        const refusal = place(referee, combatant, position);
        if (refusal) return refusal;
      }
      referee.settle();
    },
  };
