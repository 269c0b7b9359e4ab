import { randomInt } from "node:crypto";
import type { Ruleset } from "@riposte/shared/engine";
import { checkSheet, describeRuleset } from "@riposte/shared/host";
import { fieldsOf, type Game } from "@riposte/shared/roster";

export function gameOf(ruleset: Ruleset): Game {
  const { sheet, vocabulary, abilities } = describeRuleset(ruleset);
  return {
    id: ruleset.id,
    fields: fieldsOf(sheet),
    vocabulary,
    readyMade: abilities,
    check: (given) => checkSheet(ruleset, given),
    readers: ruleset.readers ?? [],
    die: (sides) => randomInt(1, sides + 1),
  };
}
