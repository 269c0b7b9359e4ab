import type { Board, Point, Segment } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { PARTS, whole } from "./segments.ts";

/** What walls and doors are asked about. For "room", an open door counts too. */
export type Passing = "sight" | "step" | "room";

/** A segment's ends, in whole thousandths of a cell. */
type Ends = readonly [number, number, number, number];

/** Segments are filed under each square of this side that they touch. */
const BLOCK = 4 * PARTS;

function wholeEnds({ from, to }: Segment): Ends {
  return [whole(from.x), whole(from.y), whole(to.x), whole(to.y)];
}

function side(ends: Ends, x: number, y: number): number {
  return Math.sign((ends[2] - ends[0]) * (y - ends[1]) - (ends[3] - ends[1]) * (x - ends[0]));
}

/** Touching counts, so nothing slips through a corner, or past the very end of a wall. */
function meets(line: Ends, wall: Ends, mayEndOnIt: boolean): boolean {
  const start = side(wall, line[0], line[1]);
  const end = side(wall, line[2], line[3]);
  if (start * end > 0 || (mayEndOnIt && end === 0 && start !== 0)) return false;
  if (start !== 0 || end !== 0)
    return side(line, wall[0], wall[1]) * side(line, wall[2], wall[3]) <= 0;
  const overlap = (a: number, b: number, c: number, d: number): boolean =>
    Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);
  return overlap(line[0], line[2], wall[0], wall[2]) && overlap(line[1], line[3], wall[1], wall[3]);
}

/** Calls `visit` with every block that the segment touches, until it returns true. */
function someBlock([x1, y1, x2, y2]: Ends, visit: (block: number) => boolean): boolean {
  const [left, right] = x1 < x2 ? [x1, x2] : [x2, x1];
  const slope = x1 === x2 ? 0 : (y2 - y1) / (x2 - x1);
  for (let column = Math.floor(left / BLOCK); column * BLOCK <= right; column++) {
    const a = x1 === x2 ? y1 : y1 + slope * (Math.max(left, column * BLOCK) - x1);
    const b = x1 === x2 ? y2 : y1 + slope * (Math.min(right, (column + 1) * BLOCK) - x1);
    const bottom = Math.max(a, b) + 1;
    for (let row = Math.floor((Math.min(a, b) - 1) / BLOCK); row * BLOCK <= bottom; row++) {
      if (visit(row * 1024 + column)) return true;
    }
  }
  return false;
}

class Barriers {
  private readonly blocks = new Map<number, Ends[]>();
  /** Lines are asked about in fans, and most are stopped by what stopped the one before. */
  private lastMet: Ends | undefined;

  constructor(segments: readonly Segment[]) {
    for (const ends of segments.map(wholeEnds)) {
      someBlock(ends, (block) => {
        if (!this.blocks.get(block)?.push(ends)) this.blocks.set(block, [ends]);
        return false;
      });
    }
  }

  stop(line: Ends, mayEndOnOne: boolean): boolean {
    if (this.lastMet && meets(line, this.lastMet, mayEndOnOne)) return true;
    return someBlock(line, (block) => {
      const met = this.blocks.get(block)?.find((wall) => meets(line, wall, mayEndOnOne));
      this.lastMet = met ?? this.lastMet;
      return !!met;
    });
  }
}

/** Walls and doors are filed apart, so that opening a door does not file the walls again. */
const filed = cached((_: readonly Segment[]): Partial<Record<Passing, Barriers>> => ({}));

function barriersOf<Kind extends Segment>(
  segments: readonly Kind[],
  passing: Passing,
  stops: (segment: Kind) => boolean,
): Barriers {
  return (filed(segments)[passing] ??= new Barriers(segments.filter(stops)));
}

export function hasBarriers({ walls, doors }: Board): boolean {
  return !!walls?.length || !!doors?.length;
}

/** Whether a wall or a door is in the way. With `mayEndOnOne`, one that `to` lies on is not. */
export function isBarred(
  { walls, doors }: Board,
  passing: Passing,
  from: Point,
  to: Point,
  mayEndOnOne = false,
): boolean {
  const line = wholeEnds({ from, to });
  const ofWalls =
    walls && barriersOf(walls, passing, ({ window }) => !window || passing !== "sight");
  if (ofWalls?.stop(line, mayEndOnOne)) return true;
  const ofDoors =
    doors && barriersOf(doors, passing, ({ state }) => state !== "open" || passing === "room");
  return ofDoors?.stop(line, mayEndOnOne) ?? false;
}
