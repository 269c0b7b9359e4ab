import type { Fields, HouseRules, Id, NumberInfo, Term } from "../../protocol/index.ts";
import type { Option } from "./option.ts";
import type { Scene } from "./scene.ts";
import { counted } from "./text.ts";

/** Wherever a rule has the table's options at hand. */
export type Optioned = { readonly options: unknown } | object;

/** A number of a game's rules, declared once beside its rule. A table may change it within its bounds. */
export class RuleNumber {
  readonly info: NumberInfo;
  /** The last that it was read from. One prompt reads a number hundreds of times, and options never change in place. */
  #options: Fields | undefined;
  #value = 0;

  constructor(id: string, about: Omit<NumberInfo, "id">) {
    this.info = { id, ...about };
  }

  /** Its value at this table, from a figure, the fight or the options. */
  in(source: Optioned): number {
    const options = ("options" in source ? source.options : source) as Fields;
    if (options !== this.#options) {
      const value = options[this.info.id];
      this.#value = typeof value === "number" ? value : this.info.default;
      this.#options = options;
    }
    return this.#value;
  }

  /** So many `times` its value, as a term from which the GM can reach the number. */
  term(source: Optioned, label: string, times = 1): Term {
    return { label, value: this.in(source) * times + 0, rule: this.info.rule, key: this.info.id };
  }

  /** In a rule's summary, it stands for the value in force. */
  get inText(): string {
    return `{${this.info.id}}`;
  }
}

/** Something that a house rule can allow only so often in a round. It must never be a prompt's last option. */
export interface Limit {
  readonly id: string;
  readonly label: string;
  readonly rule: string;
  /** Whether taking this option, at this kind of prompt, counts. */
  counts(option: string, kind: string): boolean;
}

const NO_HOUSE_RULES: HouseRules = { abilities: [], limits: {} };

export function houseRulesIn(options: Fields): HouseRules {
  return (options.houseRules as HouseRules | undefined) ?? NO_HOUSE_RULES;
}

/** Those of the options that the figure has taken as often as the table allows become unavailable. */
export function limited<Each extends Option>(
  { ruleset, state }: Scene,
  who: Id,
  kind: string,
  options: readonly Each[],
): readonly Each[] {
  const { limits } = houseRulesIn(state.options);
  const reached = (ruleset.limits ?? []).filter((limit) => {
    const times = (state.taken[who] ?? []).filter((taken) =>
      limit.counts(taken.option, taken.kind),
    );
    return times.length >= (limits[limit.id] ?? Infinity);
  });
  if (reached.length === 0) return options;
  return options.map((option) => {
    const limit = reached.find((limit) => limit.counts(option.id, kind));
    const most = limit && counted(limits[limit.id] ?? 0, "time");
    return most
      ? {
          ...option,
          unavailable: `Your table's rule: at most ${most} in a ${ruleset.words.round.toLowerCase()}`,
        }
      : option;
  });
}
