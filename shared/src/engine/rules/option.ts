import type { Answer, Hex, Term, Text } from "../../protocol/index.ts";
import type { Area } from "../board/index.ts";
import { chanceOf, numberOf, type RollSpec } from "../dice/roll.ts";
import type { Choice } from "./choice.ts";
import type { Footing } from "./fight.ts";
import type { Figure } from "./figure.ts";

interface Field {
  readonly name: string;
  readonly label: string;
  readonly rare?: boolean;
}

export interface TargetInput<Sheet> extends Field {
  readonly kind: "target";
  /** The default is the first of them with whom the option passes its check. */
  readonly among: readonly Figure<Sheet>[];
}

/** Several figures: ticked, or on the map those inside an area. */
export interface TargetsInput<Sheet> extends Field {
  readonly kind: "targets";
  readonly among: readonly Figure<Sheet>[];
  readonly max: number;
  readonly default: readonly Figure<Sheet>[];
  readonly area?: Area & { readonly range: number; readonly default: Hex };
}

export interface MoveInput extends Field, Footing {
  readonly kind: "move";
  readonly max: number;
  /** Left out of an answer, the move is the shortest that has the target this near, and in sight. */
  readonly reach?: number;
  /** It goes straight to any free hex that is near enough. */
  readonly jump?: boolean;
}

export interface Selectable {
  readonly value: string;
  readonly label: string;
  readonly unavailable?: string;
}

export interface ListInput<Sheet> extends Field {
  readonly kind: "list";
  readonly min: number;
  readonly max: number;
  readonly options: readonly Option<Sheet>[];
  /** If left out: the first available option, `min` times. */
  readonly default?: readonly Answer[];
}

export type Input<Sheet = unknown> =
  | TargetInput<Sheet>
  | TargetsInput<Sheet>
  | MoveInput
  | ListInput<Sheet>
  | (Field & {
      readonly kind: "select";
      readonly choices: readonly Selectable[];
      readonly default?: string;
    })
  | (Field & {
      readonly kind: "number";
      readonly min: number;
      readonly max: number;
      readonly default: number;
    })
  | (Field & { readonly kind: "flag"; readonly default: boolean })
  | (Field & { readonly kind: "text"; readonly default: string; readonly dice?: boolean })
  | (Field & {
      readonly kind: "faces";
      readonly sides: readonly number[];
      readonly fudge?: number[];
    });

/** What a choice would come to. A viewer gets `number` and `chance` only if they know every term. */
export interface Forecast {
  readonly label: Text | string;
  readonly number?: number;
  readonly chance?: number;
  /** All that the number and the chance were worked out from. */
  readonly terms: readonly Term[];
  /** It is only words: "3d6 fire". */
  readonly note?: boolean;
}

/**
 * One way to answer a prompt. It is offered when it passes its check with every input at its
 * default. Its strings go to its owner as they are, so they hold none of an enemy's secrets.
 */
export interface Option<Sheet = unknown> {
  readonly id: string;
  readonly label: string;
  readonly rule?: string;
  /** "2 Power", "your last parry". */
  readonly cost?: string;
  /** The name of the ability that it uses. */
  readonly ability?: string;
  readonly hint?: string;
  readonly rare?: boolean;
  /** Why not, whatever the inputs. The GM may force it, so it must still play. */
  readonly unavailable?: string;
  /** The first available fallback is the prompt's default; with none, its first available option. */
  readonly fallback?: boolean;
  /** Read in order: a target comes before the move that approaches it. */
  readonly inputs?: readonly Input<Sheet>[];
  /** Why not, with these inputs. */
  check?(choice: Choice<Sheet>): string | undefined;
  forecast?(choice: Choice<Sheet>): Forecast | readonly Forecast[];
}

export function forecastOf(roll: RollSpec, label: Text | string = roll.label): Forecast {
  return { label, chance: chanceOf(roll), ...numberOf(roll) };
}

export function usualChoice(field: Extract<Input, { kind: "select" }>): Selectable | undefined {
  const open = field.choices.filter(({ unavailable }) => !unavailable);
  return open.find(({ value }) => value === field.default) ?? open[0] ?? field.choices[0];
}
