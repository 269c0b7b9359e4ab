import { z } from "zod";
import { BOUNDS } from "../../protocol/index.ts";
import type { DiceGroup, Formula } from "./formula.ts";

export interface TypedDice {
  readonly formula: Formula;
  readonly comment: string;
}

const ROLL_COMMAND = /^\s*\/r(?:oll)?(?=[\s\d(]|d[\d%]|$)/i;
const DICE = /\s*(\d*)d(\d+|%)?(?:k([hl]?)(\d+))?(?:\s*(?:>=|≥)\s*(\d+))?(?=x\s*\d|\P{L}|$)/iuy;
const NUMBER = /\s*(\d+)(?=x\s*[\d(d]|\P{L}|$)/iuy;
const SIGN = /\s*([+\-–—−])(?=\s*(?:[+\-–—−]\s*)?(?:[\d(]|d[\d%]))/iy;
const TIMES = /\s*[x×*](?=\s*(?:[\d(]|d[\d%]))/iy;
const OPEN = /\s*\(/y;
const CLOSE = /\s*\)/y;
const COMMENT = /^(?:\s*#|\s*[:,]\s|\s+[-–—]\s|\s+(?![\s+*×/<>=)\-–—−])|\s*$)/u;
const DEEPEST = 5;

class Unreadable extends Error {}

function scaled({ groups, constant }: Formula, factor: number): Formula {
  const result = {
    groups: groups.map((group) => ({ ...group, times: group.times * factor })),
    constant: constant * factor + 0,
  };
  const sizes = [result.constant, ...result.groups.map(({ times }) => times)];
  if (sizes.some((size) => Math.abs(size) > 1_000_000))
    throw new Unreadable("a number is too large");
  return result;
}

function groupOf([, count, sides, which, kept, atLeast]: RegExpExecArray): DiceGroup {
  if (!count && !sides) throw new Unreadable('a lone "d" is not dice');
  const group = {
    count: Number(count || 1),
    sides: sides === "%" ? 100 : Number(sides ?? 6),
    times: 1,
    ...(kept && { keep: { highest: which?.toLowerCase() !== "l", count: Number(kept) } }),
    ...(atLeast && { atLeast: Number(atLeast) }),
  };
  if (group.count < 1) throw new Unreadable("it needs at least one die");
  if (group.sides < 1 || group.sides > BOUNDS.dieSides) {
    throw new Unreadable(`a die has 1 to ${BOUNDS.dieSides} sides`);
  }
  if (group.keep && group.keep.count > group.count)
    throw new Unreadable("it keeps more dice than it rolls");
  if (Number(atLeast) > group.sides) throw new Unreadable("no die can reach that number");
  return group;
}

class Reader {
  at = 0;

  constructor(private readonly text: string) {}

  sum(depth: number): Formula {
    let total = this.product(depth);
    while (this.peek(SIGN)) {
      const { groups, constant } = this.product(depth);
      total = { groups: [...total.groups, ...groups], constant: total.constant + constant };
    }
    return total;
  }

  private product(depth: number): Formula {
    let sign = 1;
    for (let found = this.take(SIGN); found; found = this.take(SIGN))
      sign *= found[1] === "+" ? 1 : -1;
    let value = scaled(this.atom(depth), sign);
    while (this.take(TIMES)) {
      const other = this.atom(depth);
      if (value.groups.length && other.groups.length)
        throw new Unreadable("dice cannot multiply dice");
      value = other.groups.length ? scaled(other, value.constant) : scaled(value, other.constant);
    }
    return value;
  }

  private atom(depth: number): Formula {
    const dice = this.take(DICE);
    if (dice) return { groups: [groupOf(dice)], constant: 0 };
    const number = this.take(NUMBER);
    if (number) return { groups: [], constant: Number(number[1]) };
    if (depth >= DEEPEST || !this.take(OPEN)) throw new Unreadable("write them like 3d6+2");
    const inner = this.sum(depth + 1);
    if (!this.take(CLOSE)) throw new Unreadable("a bracket is not closed");
    return inner;
  }

  private peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    if (found) this.at = pattern.lastIndex;
    return found;
  }
}

export function isRollCommand(text: string): boolean {
  return ROLL_COMMAND.test(text);
}

/** Dice as people type them, or why they cannot be read. */
export function readDice(typed: string): TypedDice | string {
  const text = typed.replace(ROLL_COMMAND, "").replace(/\s+/g, " ").trim();
  try {
    const reader = new Reader(text);
    const formula = scaled(reader.sum(0), 1);
    const rest = text.slice(reader.at);
    if (!COMMENT.test(rest))
      throw new Unreadable(`"${rest.trim().slice(0, 20)}" is not part of a roll`);
    if (formula.groups.reduce((count, group) => count + group.count, 0) > BOUNDS.diceInRoll) {
      throw new Unreadable(`a roll has at most ${BOUNDS.diceInRoll} dice`);
    }
    return { formula, comment: rest.replace(COMMENT, "").trim() };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return `Cannot read "${text.slice(0, 40)}" as dice: ${error.message}`;
  }
}

const known = new Map<string, Formula>();

/** For dice that a sheet's schema has already passed. */
export function formulaOf(text: string): Formula {
  let formula = known.get(text);
  if (!formula) {
    const read = readDice(text);
    if (typeof read === "string") throw new Error(read);
    if (known.size >= 1000) known.clear();
    known.set(text, (formula = read.formula));
  }
  return formula;
}

/** A sheet's field that holds dice, or a plain number. */
export function diceField(): z.ZodString {
  return z
    .string()
    .trim()
    .max(60)
    .superRefine((text, context) => {
      const read = readDice(text);
      if (typeof read === "string") context.addIssue({ code: "custom", message: read });
    });
}
