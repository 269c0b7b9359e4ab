import type { Board, Hex } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { isBarred } from "./barriers.ts";
import { hexNumber, sameHex } from "./cells.ts";
import { isRevealed } from "./fog.ts";
import { gridOf, onBoard } from "./grids.ts";
import { canStep, terrainAt } from "./sight.ts";

/** What one figure has to get around. */
export interface Ground {
  readonly board: Board;
  /** The cells of foes, who cannot be passed. */
  readonly foes: readonly Hex[];
  /** The cells of friends, who can be passed but not joined. */
  readonly friends: readonly Hex[];
  /** Entering one of these ends the move. */
  readonly stops: readonly Hex[];
  /** The move may end in another figure's cell. */
  readonly share: boolean;
  /** How many cells the mover is across, if more than 1. */
  readonly size?: number;
  /** A player plans this move, so neither its path nor its refusal may depend on what fog covers. */
  readonly keepsOutOfFog?: boolean;
}

export interface Route {
  /** Without the cell that it starts from. */
  readonly path: Hex[];
  readonly cost: number;
}

interface Step {
  readonly hex: Hex;
  /** The cost so far, in halves of a cell. */
  readonly halves: number;
  readonly from?: Step;
}

const setOf = cached((hexes: readonly Hex[]): ReadonlySet<number> => new Set(hexes.map(hexNumber)));

/** Whether the mover, standing there, would be in one of the cells. */
function among({ board, size = 1 }: Ground, cells: ReadonlySet<number>, hex: Hex): boolean {
  if (size === 1) return cells.has(hexNumber(hex));
  return gridOf(board)
    .filled(hex, size)
    .some((cell) => cells.has(hexNumber(cell)));
}

type Obstacle = "edge" | "fog" | "wall";

/** How many times its length a step into a cell costs, or what stops it. With no `from`, it is a landing. */
function entry({ board, keepsOutOfFog }: Ground, hex: Hex, from?: Hex): number | Obstacle {
  if (!onBoard(board, hex)) return "edge";
  if (keepsOutOfFog && !isRevealed(board, hex)) return "fog";
  const terrain = terrainAt(board, hex);
  if (terrain === "wall" || (from && !canStep(board, from, hex))) return "wall";
  return terrain === "rough" ? 2 : 1;
}

/** As `entry`, for every cell of the mover. A wall cannot pass through a large figure either. */
function entryOfAll(ground: Ground, hex: Hex, from?: Hex): number | Obstacle {
  const { board, size = 1 } = ground;
  if (size === 1) return entry(ground, hex, from);
  const grid = gridOf(board);
  const before = from && grid.filled(from, size);
  const cells = grid.filled(hex, size);
  const entries = cells.map((cell, index) => entry(ground, cell, before?.[index]));
  const obstacle = (["edge", "fog", "wall"] as const).find((kind) => entries.includes(kind));
  if (obstacle) return obstacle;
  const isParted = cells.some(
    (cell) =>
      !sameHex(cell, hex) && isBarred(board, "step", grid.centreOf(hex), grid.centreOf(cell)),
  );
  return isParted ? "wall" : entries.includes(2) ? 2 : 1;
}

/** What a step costs, in halves, or why it cannot be taken. */
function step(ground: Ground, from: Hex | undefined, hex: Hex, last: boolean): number | string {
  const grid = gridOf(ground.board);
  const times = entryOfAll(ground, hex, from);
  if (times === "edge") return "The path leaves the map";
  if (times === "fog") return `Fog covers ${grid.label(hex)}`;
  if (times === "wall") return `A wall blocks ${grid.label(hex)}`;
  const taken =
    among(ground, setOf(ground.foes), hex) || (last && among(ground, setOf(ground.friends), hex));
  if (taken && !(last && ground.share)) return `Someone stands in ${grid.label(hex)}`;
  if (!last && among(ground, setOf(ground.stops), hex))
    return `Entering ${grid.label(hex)} ends the move`;
  return from ? times * grid.halves(from, hex) : 0;
}

/** The path's cost, or why it cannot be walked. */
export function walk(ground: Ground, from: Hex, path: readonly Hex[]): number | string {
  const grid = gridOf(ground.board);
  let halves = 0;
  let here = from;
  for (const [index, hex] of path.entries()) {
    if (grid.stepsBetween(here, hex) !== 1)
      return `${grid.word === "hex" ? "Hex" : "Square"} ${grid.name(hex)} is not next to ${grid.name(here)}`;
    const cost = step(ground, here, hex, index === path.length - 1);
    if (typeof cost === "string") return cost;
    halves += cost;
    here = hex;
  }
  return halves >> 1;
}

/** Why the mover cannot end a jump there, if it cannot. */
export function whyNoLanding(ground: Ground, hex: Hex): string | undefined {
  const cost = step(ground, undefined, hex, true);
  return typeof cost === "string" ? cost : undefined;
}

/** A search gives up after this many cells: some three milliseconds, and all within 25 of its start. */
export const MOST_SEARCHED = 2000;

interface Search {
  readonly budget: number;
  /** No more than is left to go from a cell, in halves. */
  readonly estimate?: (hex: Hex) => number;
  /** Of equally short ways on squares, the one that heads straightest for this is found. */
  readonly goal?: Hex;
  readonly most?: number;
}

/** Visits every cell where a move could end, the most promising first, until `visit` says to stop. */
function explore(
  ground: Ground,
  from: Hex,
  { budget, estimate = () => 0, goal, most = MOST_SEARCHED }: Search,
  visit: (step: Step) => boolean,
): void {
  const grid = gridOf(ground.board);
  const [foes, friends, stops] = [setOf(ground.foes), setOf(ground.friends), setOf(ground.stops)];
  const cheapest = new Map([[hexNumber(from), 0]]);
  // Costs are small whole numbers, so a bucket for each does the work of a heap.
  const buckets: Step[][] = [];
  buckets[estimate(from)] = [{ hex: from, halves: 0 }];
  const away = ({ q, r }: Hex): number => (goal ? (q - goal.q) ** 2 + (r - goal.r) ** 2 : 0);

  for (let rank = 0; rank < buckets.length; rank++) {
    for (let step = buckets[rank]?.pop(); step; step = buckets[rank]?.pop()) {
      const here = step.hex;
      if (step.halves > (cheapest.get(hexNumber(here)) ?? 0)) continue;
      if (most-- === 0) return;
      const moved = step.from !== undefined;
      const crowded = moved && !ground.share && among(ground, friends, here);
      if (!crowded && visit(step)) return;
      if (moved && (among(ground, stops, here) || among(ground, foes, here))) continue;
      const around = grid.neighbours(here);
      if (grid.kind === "square") around.sort((a, b) => away(b) - away(a));
      for (const hex of around) {
        const known = cheapest.get(hexNumber(hex)) ?? Infinity;
        if (known <= step.halves + 2 || (!ground.share && among(ground, foes, hex))) continue;
        const times = entryOfAll(ground, hex, here);
        if (typeof times === "string") continue;
        const halves = step.halves + times * grid.halves(here, hex);
        const least = halves + estimate(hex);
        if (halves >= known || least >> 1 > budget) continue;
        cheapest.set(hexNumber(hex), halves);
        (buckets[least] ??= []).push({ hex, halves, from: step });
      }
    }
  }
}

function routeOf(end: Step): Route {
  const path: Hex[] = [];
  for (let step = end; step.from; step = step.from) path.push(step.hex);
  return { path: path.reverse(), cost: end.halves >> 1 };
}

/** Every cell where a move within the budget could end, the start included. */
export function reachable(
  ground: Ground,
  from: Hex,
  budget: number,
  most = Infinity,
): { hex: Hex; cost: number }[] {
  const found: { hex: Hex; cost: number }[] = [];
  explore(ground, from, { budget, most }, ({ hex, halves }) => {
    found.push({ hex, cost: halves >> 1 });
    return false;
  });
  return found;
}

interface Limits {
  readonly budget: number;
  readonly within?: number;
  /** For a goal that is a figure: its size. The nearest cells of the two then count. */
  readonly size?: number;
  readonly suits?: (hex: Hex) => boolean;
}

/** The cheapest way to a cell that is `within` so many of the goal, and that `suits`. */
export function routeTo(ground: Ground, from: Hex, goal: Hex, limits: Limits): Route | undefined {
  const { board } = ground;
  const grid = gridOf(board);
  const { budget, size, suits } = limits;
  // Where a diagonal counts one and a half, the odd half is rounded away.
  const isHalved = board.grid === "square" && board.diagonal === "alternate";
  const near = 2 * Math.floor(limits.within ?? 0) + Number(isHalved && !!limits.within);
  const sizes = limits.within ? (ground.size ?? 1) + (size ?? 1) : 2;
  const halves = (hex: Hex): number =>
    sizes === 2
      ? grid.halves(hex, goal)
      : grid.halves(...grid.nearestCells(hex, ground.size ?? 1, goal, size ?? 1));
  const estimate = (hex: Hex): number => Math.max(0, halves(hex) - near);
  if (estimate(from) >> 1 > budget) return undefined;
  let route: Route | undefined;
  explore(ground, from, { budget, estimate, goal }, (step) => {
    if (estimate(step.hex) === 0 && (suits?.(step.hex) ?? true)) route = routeOf(step);
    return route !== undefined;
  });
  return route;
}

/** The way to the cell nearest the goal that a search finds, whether or not it gets there. */
export function routeNear(ground: Ground, from: Hex, goal: Hex): Route {
  const grid = gridOf(ground.board);
  const estimate = (hex: Hex): number => grid.halves(hex, goal);
  let best: Step = { hex: from, halves: 0 };
  explore(ground, from, { budget: Infinity, estimate, goal }, (step) => {
    if (estimate(step.hex) < estimate(best.hex)) best = step;
    return grid.distance(best.hex, goal) <= 1;
  });
  return routeOf(best);
}

/** As much of a path as the budget pays for, ending where a move may end. */
export function cutShort(ground: Ground, from: Hex, path: readonly Hex[], budget: number): Route {
  for (let length = Math.min(path.length, Math.floor(budget)); length > 0; length--) {
    const part = path.slice(0, length);
    const cost = walk(ground, from, part);
    if (typeof cost === "number" && cost <= budget) return { path: part, cost };
  }
  return { path: [], cost: 0 };
}

/** Straight away from `source`, or backward from a shared cell, until something is in the way. */
export function pushPath(
  ground: Ground,
  victim: Hex & { facing: number },
  source: Hex,
  hexes: number,
): Hex[] {
  const grid = gridOf(ground.board);
  const origin = sameHex(source, victim) ? grid.neighbour(victim, victim.facing) : source;
  const beyond = { q: 2 * victim.q - origin.q, r: 2 * victim.r - origin.r };
  const room = Math.min(hexes, ground.board.width + ground.board.height);
  const path = grid.line(victim, beyond, 1, room);
  const alone = { ...ground, share: false, keepsOutOfFog: false };
  const obstacle = path.findIndex(
    (hex, index) =>
      grid.distance(victim, hex) > room ||
      typeof step(alone, path[index - 1] ?? victim, hex, true) === "string",
  );
  return obstacle < 0 ? path : path.slice(0, obstacle);
}
