// `{ ...old, ...change }`, spelt out. On Node 20 a spread of these costs ten times as much, and
// gives each copy a hidden class of its own, which then slows every rule that reads it.
import type { Combatant } from "../../protocol/index.ts";
import type { FightState } from "./fight-state.ts";

export function amended(old: FightState, change: Partial<FightState>): FightState {
  const copy: FightState = {
    options: old.options,
    combatants: old.combatants,
    board: old.board,
    lastMove: old.lastMove,
    round: old.round,
    declarations: old.declarations,
    marks: old.marks,
    active: old.active,
    holds: old.holds,
    inserted: old.inserted,
    moves: old.moves,
    prompts: old.prompts,
    goAhead: old.goAhead,
    excused: old.excused,
    ending: old.ending,
  };
  return Object.assign(copy, change);
}

export function amendedCombatant(old: Combatant, change: Partial<Combatant>): Combatant {
  const copy: Combatant = {
    id: old.id,
    name: old.name,
    series: old.series,
    side: old.side,
    sheet: old.sheet,
    assumed: old.assumed,
    pools: old.pools,
    conditions: old.conditions,
    position: old.position,
    initiative: old.initiative,
    tiebreak: old.tiebreak,
    hidden: old.hidden,
    open: old.open,
    playable: old.playable,
    seated: old.seated,
    withdrawn: old.withdrawn,
    automatic: old.automatic,
    typedDice: old.typedDice,
    orders: old.orders,
  };
  return Object.assign(copy, change);
}
