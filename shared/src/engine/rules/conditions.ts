import { z } from "zod";
import type { Condition, Id, Moment, Text } from "../../protocol/index.ts";

/** Whatever lasts for a while: a stance, an aim, a grip, parries used. A figure has one of a kind. */
export interface ConditionKind<Data = undefined> {
  readonly key: string;
  readonly label: string;
  readonly rule: string;
  /** "all" if left out. "gm" is for a rule's own bookkeeping. */
  readonly seenBy?: Condition["seenBy"];
  /** An object's schema, with titles and defaults: the GM's form is drawn from it. */
  readonly data?: z.ZodType<Data>;
  /** Shown beside the label, to all who see the condition. */
  describe?(data: Data, bearer: { readonly id: Id }): Text | string;
}

/** A condition that a figure simply has or lacks. */
export function plainCondition(key: string, label: string, rule: string): ConditionKind {
  return { key, label, rule };
}

/** The moment at which a condition ends by itself. */
export interface Expiry {
  readonly at: Moment;
  /** Whose slot: the bearer's, if left out. */
  readonly of?: { readonly id: Id };
  /** Not before this round. */
  readonly round?: number;
  /** The slot now under way does not count. */
  readonly next?: boolean;
}

/** A field of a condition's data that names a combatant. */
export function combatantField(title: string): z.ZodString {
  return z.string().meta({ title, combatant: true });
}

/** A field of a condition's data that counts something: turns, dice, parries. */
export function countField(title: string, usual = 0): z.ZodDefault<z.ZodInt> {
  return z.int().min(0).max(1_000_000_000).default(usual).meta({ title });
}

/** Off the map, this stands in for being next to each other. */
export const engaged: ConditionKind<{ with: Id[] }> = {
  key: "engine.engaged",
  label: "In melee, off the map",
  rule: "",
  seenBy: "gm",
};
