import { BOUNDS, problem, type Problem, type Segment } from "../../protocol/index.ts";
import { doorAt, doorsInReach, endsOf, knownDoors, lengthOf, rounded } from "../board/index.ts";
import { swingDoor } from "../timing/doors.ts";
import type { Referee } from "../timing/referee.ts";
import { NO_MAP } from "./positions.ts";
import type { Handlers } from "./sender.ts";

export function drawable<Kind extends Segment>(segments: readonly Kind[] = []): Kind[] {
  return segments.map(rounded).filter((segment) => lengthOf(segment) > 0);
}

/** One that is drawn takes the place of any with the same ends. */
function redrawing<Kind extends Segment>(
  old: readonly Kind[] = [],
  gone: ReadonlySet<string>,
  drawn: Kind[],
): { erased: number[]; drawn: Kind[] } | undefined {
  const erased = old.flatMap((segment, index) => (gone.has(endsOf(segment)) ? index : []));
  return erased.length + drawn.length > 0 ? { erased, drawn } : undefined;
}

function overBounds({ state: { board } }: Referee): Problem | undefined {
  const kind = (["walls", "doors"] as const).find(
    (key) => (board?.[key]?.length ?? 0) > BOUNDS[key],
  );
  return kind && problem("too-large", `A map holds at most ${BOUNDS[kind]} ${kind}`);
}

export const wallCommands: Handlers<"walls" | "door"> = {
  walls(referee, { erase = [], walls = [], doors = [] }) {
    const { board } = referee.state;
    if (!board) return NO_MAP;
    const gone = new Set([...erase, ...walls, ...doors].map(endsOf));
    const ofWalls = redrawing(board.walls, gone, drawable(walls));
    const ofDoors = redrawing(board.doors, gone, drawable(doors));
    if (!ofWalls && !ofDoors) return problem("stale", "There is no such wall or door");
    if (ofWalls) referee.record({ type: "walls.changed", ...ofWalls });
    if (ofDoors) referee.record({ type: "doors.changed", ...ofDoors });
    return overBounds(referee) ?? referee.settle();
  },

  door(referee, { at, state }, author) {
    const { board } = referee.state;
    if (!board) return NO_MAP;

    // The same words for a door that is secret or under fog as for none.
    const door = doorAt(author.gm ? (board.doors ?? []) : knownDoors(board), at);
    if (!door) return problem("stale", "There is no door there");
    if (state === "secret" && !author.gm)
      return problem("forbidden", "Only the GM can make a door secret");
    const opener = referee.play.figures.find(
      (who) =>
        author.seat !== undefined &&
        referee.table.players[who.id] === author.seat &&
        who.canAct &&
        doorsInReach(board, who.cells).includes(door),
    );
    if (!opener && !author.gm)
      return problem("illegal", "None of your characters is next to that door and able to act");
    if (door.state === state) return problem("stale", `That door is already ${state}`);
    swingDoor(referee, door, state, opener);
  },
};
