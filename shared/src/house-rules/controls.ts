import { cached } from "../engine/cached.ts";
import type { Fields, NumberInfo, RulesetInfo } from "../protocol/index.ts";
import { fieldsOf, type Shape } from "../roster/index.ts";
import { LIMIT } from "./entries.ts";

interface OptionMeta {
  rule?: string;
  /** It is on the page of rules, and not in the short forms. */
  rare?: boolean;
  /** It matters only while each of these other options has one of these values. */
  shownWhen?: Record<string, unknown[]>;
}

/** An option, a number or a limit, as a field. Its key is that of its entry. */
export type Control = Shape & OptionMeta & { step?: number };

const MOST_TIMES = 100;

/** All that a table can set in a game, but for standing abilities. */
export const controlsOf = cached((game: RulesetInfo): readonly Control[] => [
  ...optionsOf(game),
  ...numbersOf(game),
]);

function optionsOf({ options }: RulesetInfo): Control[] {
  const metas = (options.properties ?? {}) as Record<string, OptionMeta>;
  return fieldsOf(options).map((field) => {
    const { rule, rare, shownWhen } = metas[field.key] ?? {};
    return { ...field, rule, rare, shownWhen };
  });
}

/** The numbers come in the order that the rules' summaries state them, and then the limits. */
function numbersOf({ numbers, limits, rules, words }: RulesetInfo): Control[] {
  const summaries = rules.map(({ template }) => template).join();
  const place = ({ id }: NumberInfo): number => summaries.indexOf(`{${id}}`);
  const field = (key: string, title: string, rule: string): Control & { kind: "number" } => ({
    key,
    title,
    rule,
    kind: "number",
    integer: true,
    min: 0,
    max: MOST_TIMES,
    rare: true,
    short: false,
    nullable: false,
    aliases: [],
    reads: {},
    presets: [],
  });
  return [
    ...numbers
      .toSorted((one, other) => place(one) - place(other))
      .map(({ id, label, rule, step = 1, ...values }) => ({
        ...field(id, label, rule),
        ...values,
        step,
        integer: Number.isInteger(step),
      })),
    ...limits.map(({ id, label, rule }) => ({
      ...field(LIMIT + id, `${label}, at most in a ${words.round.toLowerCase()}`, rule),
      description: "Empty for no limit",
    })),
  ];
}

/** Whether it makes a difference under these options. */
export function applies(game: RulesetInfo, { shownWhen = {} }: Control, options: Fields): boolean {
  return Object.entries(shownWhen).every(([key, values]) =>
    values.includes(options[key] ?? controlsOf(game).find((other) => other.key === key)?.default),
  );
}
