import type { Combatant } from "../../protocol/index.ts";
import type { FightState } from "../state/fight-state.ts";

/** A rule reads some of these through a figure, which notes it, and cannot read the rest at all. */
type Passed =
  "combatants" | "declarations" | "prompts" | "goAhead" | "excused" | "ending" | "lastMove";

function sameSetting(a: FightState, b: FightState): boolean {
  const same: Record<Exclude<keyof FightState, Passed>, boolean> = {
    options: a.options === b.options,
    board: a.board === b.board,
    round: a.round === b.round,
    marks: a.marks === b.marks,
    active: a.active === b.active,
    holds: a.holds === b.holds,
    inserted: a.inserted === b.inserted,
    moves: a.moves === b.moves,
  };
  return !Object.values(same).includes(false);
}

function sameButPoolValues(a: Combatant, b: Combatant): boolean {
  let key: keyof Combatant;
  for (key in a) if (key !== "pools" && a[key] !== b[key]) return false;
  for (key in b) if (!(key in a) && b[key] !== undefined) return false;
  return (
    a.pools.length === b.pools.length &&
    a.pools.every(({ key, max }, at) => key === b.pools[at]?.key && max === b.pools[at].max)
  );
}

/** The indices of those whose pools or declaration differ; undefined if a rule could tell more. */
export function changedBetween(a: FightState, b: FightState): number[] | undefined {
  if (!sameSetting(a, b) || a.combatants.length !== b.combatants.length) return undefined;
  const changed: number[] = [];
  const declared = a.declarations !== b.declarations;
  for (let index = 0; index < a.combatants.length; index++) {
    const one = a.combatants[index];
    const other = b.combatants[index];
    if (!one || !other || (one !== other && !sameButPoolValues(one, other))) return undefined;
    if (one !== other || (declared && a.declarations[one.id] !== b.declarations[one.id]))
      changed.push(index);
  }
  return changed;
}
