import {
  MoveValue,
  problem,
  type Board,
  type Hex,
  type InputValue,
  type Position,
  type Problem,
} from "../../protocol/index.ts";
import {
  cutShort,
  gridOf,
  hexKey,
  isRevealed,
  MOST_SEARCHED,
  onBoard,
  reachable,
  routeNear,
  routeTo,
  sameHex,
  seesAnyOf,
  walk,
  whyNoLanding,
  withDoorsOpen,
  type Grid,
  type Ground,
  type Route,
} from "../board/index.ts";
import { Move } from "./choice.ts";
import type { Fight, Footing } from "./fight.ts";
import type { Figure } from "./figure.ts";
import type { MoveInput } from "./option.ts";

const STAY: Route = { path: [], cost: 0 };

/** Toward the target if there is one, or else the way that it was going. */
function facingAfter(
  grid: Grid,
  from: Position,
  path: readonly Hex[],
  target?: Hex | null,
): number {
  const end = path.at(-1) ?? from;
  if (target && !sameHex(end, target)) return grid.facingToward(end, target);
  return path.length ? grid.facingToward(path.at(-2) ?? from, end) : from.facing;
}

const hemmedIn = new WeakMap<Ground["foes"], { key: string; board: Board; hexes: Hex[] }>();

/** The shortest move after which the target is within so many cells, and in sight. */
export function approach(
  ground: Ground,
  mover: Figure,
  target: Figure,
  within: number,
  budget: number,
): Route | undefined {
  const [from, goal, size] = [mover.position, target.position, target.size];
  if (!from || !goal) return undefined;
  const suits = (at: Hex): boolean =>
    seesAnyOf(ground.board, { at, size: mover.size }, { at: goal, size });
  const ends = (hex: Hex): boolean => mover.distanceTo(target, hex) <= within && suits(hex);
  if (ends(from)) return STAY;
  if (mover.distanceTo(target) - within > budget) return undefined;
  // Once one search has failed, the mover is hemmed in, and would fail again for each foe nearby.
  const key = `${hexKey(from)} ${budget} ${ground.share} ${ground.stops.map(hexKey).join()}`;
  const known = hemmedIn.get(ground.foes);
  if (known?.key === key && known.board === ground.board && !known.hexes.some(ends))
    return undefined;

  const route = routeTo(ground, from, goal, { budget, within, size, suits });
  if (!route && budget < Infinity && known?.key !== key) {
    const hexes = reachable(ground, from, budget, MOST_SEARCHED).map(({ hex }) => hex);
    if (hexes.length < MOST_SEARCHED / 2)
      hemmedIn.set(ground.foes, { key, board: ground.board, hexes });
  }
  return route;
}

function routeFor(
  ground: Ground,
  from: Hex,
  { path, to }: MoveValue,
  forced: boolean,
): Route | string {
  if (path) {
    const cost = walk(ground, from, path);
    if (typeof cost === "number") return { path, cost };
    return forced && path.every((hex) => onBoard(ground.board, hex))
      ? { path, cost: path.length }
      : cost;
  }
  if (!to) return STAY;
  const grid = gridOf(ground.board);
  if (!onBoard(ground.board, to)) return `That ${grid.word} is off the map`;
  const route = routeTo(ground, from, to, { budget: Infinity });
  if (route || forced) return route ?? { path: [to], cost: grid.distance(from, to) };
  return ground.keepsOutOfFog && !isRevealed(ground.board, to)
    ? `Fog covers ${grid.label(to)}`
    : `There is no way to ${grid.label(to)}`;
}

function jump(ground: Ground, from: Hex, { path, to = path?.at(-1) }: MoveValue): Route | string {
  if (!to || sameHex(from, to)) return STAY;
  const cost = gridOf(ground.board).distance(from, to);
  return whyNoLanding(ground, to) ?? { path: [{ q: to.q, r: to.r }], cost };
}

export function refuseFacing({ facings }: Grid, facing: number): Problem | undefined {
  if (facing < facings) return undefined;
  return problem("malformed", `A facing on this map is from 0 to ${facings - 1}`);
}

/** The move that an answer asks for, or why it cannot be made. */
export function readMove(
  fight: Fight,
  mover: Figure,
  field: MoveInput,
  given: InputValue | undefined,
  { target, forced }: { target: Figure | undefined; forced: boolean },
): Move | Problem {
  const parsed = given === undefined ? {} : MoveValue.safeParse(given).data;
  if (!parsed) return problem("malformed", `${field.label} must be a path, a hex or a distance`);
  const most = mover.canMove ? field.max : 0;
  const tooFar = (cost: number): Problem | undefined => {
    if (cost <= most || forced) return undefined;
    return problem(
      "illegal",
      mover.canMove
        ? `That move costs ${cost}, and at most ${most} is allowed`
        : `${mover.name} cannot move`,
    );
  };

  const from = mover.position;
  const ground = fight.groundOf(mover, field);
  if (!from || !ground)
    return tooFar(parsed.distance ?? 0) ?? new Move([], parsed.distance ?? 0, null);
  if (parsed.distance)
    return problem("illegal", "On the map, a move needs a path or a hex to go to");

  const goal = target?.position;
  const { grid } = fight;
  const wrongFacing = refuseFacing(grid, parsed.facing ?? 0);
  if (wrongFacing) return wrongFacing;
  const unplanned = !parsed.path && !parsed.to && goal && field.reach !== undefined;
  const route = unplanned
    ? (approach(ground, mover, target, field.reach, most) ?? STAY)
    : field.jump
      ? jump(ground, from, parsed)
      : routeFor(ground, from, parsed, forced);
  if (typeof route === "string") return problem("illegal", route);

  const { q, r } = route.path.at(-1) ?? from;
  const facing = parsed.facing ?? facingAfter(grid, from, route.path, goal);
  return tooFar(route.cost) ?? new Move(route.path, route.cost, { q, r, facing });
}

/** Where a crowd or a closed door leaves no way through, a figure still walks up to it. */
export function wayPast(ground: Ground, from: Hex, goal: Hex): Route {
  const board = withDoorsOpen(ground.board);
  return routeNear({ ...ground, board, foes: [], friends: [], stops: [] }, from, goal);
}

/** For automatic players: as far toward the target as `budget` allows. Undefined if that is nowhere. */
export function toward(
  fight: Fight,
  mover: Figure,
  target: Figure,
  budget: number,
  { within = 1, ...footing }: Footing & { within?: number } = {},
): MoveValue | undefined {
  const [from, goal, ground] = [mover.position, target.position, fight.groundOf(mover, footing)];
  if (!from || !goal || !ground) return undefined;
  const route = approach(ground, mover, target, within, Infinity) ?? wayPast(ground, from, goal);
  const { path } = cutShort(ground, from, route.path, budget);
  return path.length ? { path, facing: facingAfter(fight.grid, from, path, goal) } : undefined;
}

/** For automatic players: as far from the threat as `budget` allows, still facing it. */
export function awayFrom(
  fight: Fight,
  mover: Figure,
  threat: Figure,
  budget: number,
  footing: Footing = {},
): MoveValue | undefined {
  const [from, danger, ground] = [mover.position, threat.position, fight.groundOf(mover, footing)];
  if (!from || !danger || !ground) return budget > 0 ? { distance: budget } : undefined;
  let best: Hex = from;
  for (const { hex } of reachable(ground, from, budget, MOST_SEARCHED)) {
    if (mover.distanceTo(threat, hex) > mover.distanceTo(threat, best)) best = hex;
  }
  return best === from ? undefined : { to: best, facing: fight.grid.facingToward(best, danger) };
}
