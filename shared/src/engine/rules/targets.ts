import { z } from "zod";
import {
  MoveValue,
  problem,
  type Board,
  type Hex,
  type InputValue,
  type Problem,
} from "../../protocol/index.ts";
import {
  hexesOfArea,
  hexNumber,
  inSight,
  isRevealed,
  originOf,
  type Area,
} from "../board/index.ts";
import { beyond } from "./bearing.ts";
import { Targets } from "./choice.ts";
import { sceneOf, type Fight } from "./fight.ts";
import type { Figure } from "./figure.ts";
import type { TargetsInput } from "./option.ts";

export function figuresIn<Sheet>(
  figures: readonly Figure<Sheet>[],
  hexes: readonly Hex[],
): Figure<Sheet>[] {
  const inside = new Set(hexes.map(hexNumber));
  return figures.filter(({ cells }) => cells.some((cell) => inside.has(hexNumber(cell))));
}

/** The cell of its user's that an area is measured from: the nearest to its aim. */
export function startOf(user: Figure | undefined, aim: Hex): Hex {
  return user?.position ? user.grid.nearestCells(user.position, user.size, aim, 1)[0] : aim;
}

export function whyNotAimed(
  fight: Fight,
  board: Board,
  { shape, range }: Pick<Area, "shape"> & { range: number },
  from: Hex,
  aim: Hex,
): string | undefined {
  if (shape !== "burst") return undefined;
  if (fight.isFogged && !isRevealed(board, aim)) return `Fog covers ${fight.grid.label(aim)}`;
  const { grid } = fight;
  const bearing = { grid, distance: grid.distance(from, aim), inSight: inSight(board, from, aim) };
  return beyond("range", range, bearing);
}

/** The figures that an answer ticks, or the area that it aims. */
export function readTargets(
  fight: Fight,
  chooser: Figure | undefined,
  field: TargetsInput<unknown>,
  given: InputValue | undefined,
  forced: boolean,
): Targets | Problem {
  const { area, among, label } = field;
  const { board } = fight;
  if (area && board && !Array.isArray(given)) {
    const to = given === undefined ? area.default : MoveValue.safeParse(given).data?.to;
    if (!to)
      return problem("malformed", `${label} must be a hex to aim at, or a list of combatants`);
    const aim = { q: to.q, r: to.r };
    const from = startOf(chooser, aim);
    const refusal = !forced && whyNotAimed(fight, board, area, from, aim);
    if (refusal) return problem("illegal", refusal);
    const hexes = hexesOfArea(board, area, from, aim);
    return new Targets(figuresIn(among, hexes), { aim, origin: originOf(area, from, aim), hexes });
  }

  if (given === undefined) return new Targets(field.default);
  const ids = z.array(z.string()).safeParse(given).data;
  if (!ids) return problem("malformed", `${label} must be a list of combatants`);
  if (area && board && !forced) return problem("illegal", "On the map, an area is aimed at a hex");
  // In the answer's own order, so that it reads the same after a restart.
  const allowed = forced ? sceneOf(fight).everyone : among;
  const figures = [...new Set(ids)].flatMap((id) => allowed.find((who) => who.id === id) ?? []);
  if (figures.length < new Set(ids).size)
    return problem("illegal", "One of those cannot be chosen");
  return figures.length > field.max && !forced
    ? problem("illegal", `At most ${field.max} can be chosen`)
    : new Targets(figures);
}
