import type { Vocabulary } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { CANNOT_ACT, CANNOT_MOVE, UNSEEN } from "../rules/effects.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { abilityRulesOf } from "./plain-rules.ts";

const ENGINE_STATES = [
  { key: CANNOT_ACT, label: "unable to act" },
  { key: CANNOT_MOVE, label: "unable to move" },
  { key: UNSEEN, label: "unseen" },
];

export const vocabularyOf = cached((ruleset: Ruleset): Vocabulary => {
  const {
    traits,
    rolls,
    damageTypes,
    states = [],
    tags = [],
    numberLabel,
  } = abilityRulesOf(ruleset);
  const named = (list: readonly { key: string; label: string }[]): Vocabulary["traits"] =>
    list.map(({ key, label }) => ({ key, label }));
  const sheets = [{}, ...ruleset.sample.cast.map(({ sheet }) => sheet ?? {})];
  const pools = sheets.flatMap((sheet) =>
    ruleset.pools(ruleset.sheet.parse(sheet), ruleset.options.parse({})),
  );
  return {
    traits: named(traits),
    rolls: named(rolls),
    damageTypes: named(damageTypes),
    states: named([...ENGINE_STATES, ...states.map(({ kind }) => kind)]),
    pools: named([
      ...new Map(
        pools.filter(({ key }) => !key.includes(":")).map((pool) => [pool.key, pool]),
      ).values(),
    ]),
    tags: named([
      ...["melee", "ranged", "area"].map((key) => ({ key, label: key })),
      ...tags,
      ...damageTypes,
    ]),
    numberLabel,
  };
});
