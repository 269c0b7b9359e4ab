import { problem, type Board, type Position, type Problem } from "../../protocol/index.ts";
import { hexName, hexOfKey, onBoard } from "../board/index.ts";
import type { Referee } from "../timing/referee.ts";
import { refusePosition } from "./recruits.ts";
import { NO_SUCH_COMBATANT, type Handlers } from "./sender.ts";

const NO_MAP = problem("untimely", "There is no map");

function place(referee: Referee, combatant: string, position: Position | null): Problem | void {
  if (!referee.scene.find(combatant)) return NO_SUCH_COMBATANT;
  const refusal = refusePosition(referee, position);
  return (
    refusal ?? referee.record({ type: "combatant.changed", who: combatant, change: { position } })
  );
}

function resized(old: Board | null, size: Pick<Board, "width" | "height">): Board {
  const terrain = Object.entries(old?.terrain ?? {}).filter(([key]) =>
    onBoard(size, hexOfKey(key)),
  );
  return { ...size, terrain: Object.fromEntries(terrain), picture: old?.picture ?? null };
}

export const mapCommands: Handlers<"board" | "paint" | "picture" | "place" | "arrange"> = {
  board(referee, { size }) {
    const board = size && resized(referee.state.board, size);
    referee.record({ type: "board.changed", board });
    for (const { id, position } of referee.state.combatants) {
      if (position && !(board && onBoard(board, position))) place(referee, id, null);
    }
    referee.settle();
  },

  paint(referee, { hexes, terrain }) {
    const { board } = referee.state;
    if (!board) return NO_MAP;
    const outside = hexes.find((hex) => !onBoard(board, hex));
    if (outside) return problem("illegal", `Hex ${hexName(outside)} is off the map`);
    referee.record({ type: "terrain.painted", hexes, terrain });
  },

  picture(referee, { picture }) {
    const { board } = referee.state;
    return board ? referee.record({ type: "board.changed", board: { ...board, picture } }) : NO_MAP;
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
