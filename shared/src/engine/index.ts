// What a game is written against. What runs one is in `host.ts`.
export type {
  Answer,
  Hex,
  Id,
  MoveValue,
  Position,
  Recruit,
  RuleInfo,
  SlotRef,
  Stat,
  Term,
  Text,
} from "../protocol/index.ts";
export * from "./board/index.ts";
export { cached } from "./cached.ts";
export { added, d, multiplied, spell, type Formula } from "./dice/formula.ts";
export { chanceThat, highestOf } from "./dice/odds.ts";
export { diceField, formulaOf, readDice } from "./dice/parse.ts";
export { chanceOf, sum, term, type EffectTerm, type Rolled, type RollSpec } from "./dice/roll.ts";
export { byInitiative, rollOff, sideRollers } from "./rules/initiative.ts";
export { interruptions } from "./prompts/interruptions.ts";
export type { Play } from "./rules/play.ts";
export type { Procedure } from "./rules/recorder.ts";
export { beyond, type Bearing, type Stated } from "./rules/bearing.ts";
export { Move, type Choice } from "./rules/choice.ts";
export {
  combatantField,
  countField,
  engaged,
  plainCondition,
  type ConditionKind,
  type Expiry,
} from "./rules/conditions.ts";
export { Dropped, type Lying } from "./rules/dropped.ts";
export type { Fight, Footing } from "./rules/fight.ts";
export type { Figure } from "./rules/figure.ts";
export type { HandRoll } from "./rules/hand-roll.ts";
export { input } from "./rules/inputs.ts";
export { approach, awayFrom, toward } from "./rules/movement.ts";
export {
  forecastOf,
  type Forecast,
  type Input,
  type Option,
  type Selectable,
} from "./rules/option.ts";
export * from "./rules/ruleset.ts";
export { perSheet, presets } from "./rules/sheets.ts";
export { counted, listed, secret, signed, text, type Wording } from "./rules/text.ts";

export type { Ability, AbilityInput } from "../protocol/index.ts";
export { ABILITY_RULE } from "./rules/effects.ts";
export type * from "./rules/ability-rules.ts";
export { RuleNumber, type Limit } from "./rules/rule-number.ts";
export {
  abilityActions,
  losePreparation,
  noAction,
  preparing,
  type AbilityAction,
} from "./abilities/acting.ts";
export { attacked, incomingHarm, landed, struck } from "./abilities/moments.ts";
export { abilityTactics } from "./abilities/tactics.ts";
export { applyAbility, readAbility } from "./abilities/for-rules.ts";
