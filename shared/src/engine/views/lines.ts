import type { Id, Line, Roll, RollView, SumView, Term, Text } from "../../protocol/index.ts";
import { sum } from "../dice/roll.ts";
import { namedIn, type FeedEntry } from "../state/feed.ts";
import type { Lens } from "./lens.ts";
import { orNone } from "./none.ts";

/** A secret term is left out, and with it every total, target and chance that contains it. */
export function rollView(lens: Lens, roll: Roll, unseen?: readonly Id[]): RollView {
  const sums: SumView[] = [];
  const show = (label: string, terms: readonly Term[] | undefined): boolean => {
    if (!terms?.length) return true;
    const whole = lens.knowsAll(terms, unseen);
    sums.push({ label, terms: lens.terms(terms, unseen), value: whole ? sum(terms) : undefined });
    return whole;
  };
  const ownDice = !roll.secretDice || roll.who === null || lens.knows(roll.who, unseen);
  const dice = show("Dice", roll.count) && ownDice;
  const total = show("Added", roll.plus) && dice;
  const chance = show(roll.target?.label ?? "", roll.target?.terms) && total;

  return {
    label: roll.label,
    rule: roll.rule,
    sums: orNone(sums),
    formula: dice ? roll.formula : undefined,
    dice: dice ? roll.faces.map((face, at) => ({ sides: roll.sides[at] ?? 0, face })) : undefined,
    total: total ? roll.total : undefined,
    chance: chance ? roll.chance : undefined,
    verdict: roll.verdict,
    success: roll.success,
    typed: roll.typed || undefined,
  };
}

function reaches(lens: Lens, { event, unseen }: FeedEntry): boolean {
  if (lens.gm) return true;
  const named = namedIn(event);
  const seen = (id: Id): boolean => lens.sees(id, unseen);
  switch (event.reach) {
    case "gm":
      return false;
    case "all":
      return named.every(seen);
    case "overt":
      return named.length === 0 || named.some(seen);
    case "allies":
      return named.every(seen) && named[0] !== undefined && lens.knows(named[0], unseen);
  }
}

export function lineView(lens: Lens, entry: FeedEntry): Line | null {
  if (!reaches(lens, entry)) return null;
  const { event, unseen } = entry;
  const noted = event.type === "noted";
  return {
    id: event.id,
    text: lens.read(noted ? event.text : rollTitle(event.roll), unseen),
    tone: noted ? event.tone : undefined,
    roll: noted ? undefined : rollView(lens, event.roll, unseen),
    commit: lens.gm ? entry.commit : undefined,
    secret: (lens.gm && entry.grade === "secret") || undefined,
  };
}

function rollTitle({ who, label }: Roll): Text {
  return [who === null ? "The GM" : { who }, `: ${label}`];
}
