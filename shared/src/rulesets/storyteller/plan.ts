import type { Answer, SlotRef } from "../../engine/index.ts";
import { Defence } from "./conditions.ts";
import type { Figure } from "./sheet.ts";

export const SPLIT = "split";

/** A declared action's slot has its place in the plan as its ordinal. Celerity's start here. */
export const FIRST_SWIFT = 100;

export function isDefence(id: string): id is Defence {
  return (Defence.options as string[]).includes(id);
}

/** The actions that a figure declared for this turn, in order. */
export function planOf({ declaration: declared }: Figure): readonly Answer[] {
  if (declared?.option === SPLIT) return (declared.inputs?.actions ?? []) as Answer[];
  return declared ? [declared] : [];
}

/** With N actions, the first loses N dice and each later one a die more. */
export function diceLost(actions: number, index: number): number {
  return actions > 1 && index < actions ? actions + index : 0;
}

export function diceLostIn(who: Figure, { ordinal }: SlotRef): number {
  return diceLost(planOf(who).length, ordinal);
}
