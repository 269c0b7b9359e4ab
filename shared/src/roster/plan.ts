import type { CombatantView, Recruit, RosterEntry } from "../protocol/index.ts";
import { numbered } from "./names.ts";
import { tidy } from "./words.ts";

export interface Planned {
  entry: RosterEntry;
  /** Those already in the fight that this entry brings up to date. */
  updated: CombatantView[];
  recruits: Recruit[];
}

/** Pairs a roster with the combatants of the same names, and gives the recruits to send. */
export function planImport(
  entries: readonly RosterEntry[],
  present: readonly CombatantView[],
): Planned[] {
  const keyOf = (name: string): string => tidy(name).toLowerCase();
  const unpaired = new Map(
    present.filter(({ withdrawn }) => !withdrawn).map((each) => [keyOf(each.name), each]),
  );
  const groups = numbered(entries.map(({ recruit }) => recruit));

  return entries.map((entry, index) => {
    const updated: CombatantView[] = [];
    const recruits = (groups[index] ?? []).map((recruit): Recruit => {
      const old = unpaired.get(keyOf(recruit.name));
      if (!old) return recruit;
      unpaired.delete(keyOf(recruit.name));
      updated.push(old);
      return { name: recruit.name, side: recruit.side, sheet: recruit.sheet, replaces: old.id };
    });
    return { entry, updated, recruits };
  });
}
