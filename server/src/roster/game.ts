import { checkSheet, describeRuleset, type Ruleset } from "@riposte/shared/engine";
import { fieldsOf, type Game } from "@riposte/shared/roster";

export function gameOf(ruleset: Ruleset): Game {
  return {
    id: ruleset.id,
    fields: fieldsOf(describeRuleset(ruleset).sheet),
    check: (sheet) => checkSheet(ruleset, sheet),
    readers: ruleset.readers ?? [],
  };
}
