import { problem } from "../../protocol/index.ts";
import { everyCell, fogPainted, roomAround } from "../board/index.ts";
import { tellEdit } from "./cast.ts";
import { NO_MAP, refuseCells } from "./positions.ts";
import type { Handlers } from "./sender.ts";

export const fogCommands: Handlers<"fog" | "paintFog"> = {
  fog(referee, { on, sight }) {
    const { board } = referee.state;
    if (!board) return NO_MAP;
    const old = board.fog ?? { revealed: [], sight: null };
    const fog = on ? { ...old, ...(sight !== undefined && { sight }) } : null;
    referee.record({ type: "board.edited", fog });
    if (on !== !!board.fog)
      tellEdit(referee, [on ? "The GM covers the map with fog." : "The GM removes the fog."], "gm");
    referee.settle();
  },

  paintFog(referee, { revealed, hexes, room }) {
    const { board } = referee.state;
    if (!board) return NO_MAP;
    if (!board.fog) return problem("untimely", "The map has no fog");
    if (hexes && room) return problem("malformed", "Name some cells or a room, and not both");
    const refusal = refuseCells(board, room ? [room] : (hexes ?? []));
    if (refusal) return refusal;
    const cells = room ? roomAround(board, room) : (hexes ?? everyCell(board));
    referee.record({ type: "fog.painted", rows: fogPainted(board, cells, revealed) });
    referee.settle();
  },
};
