import type { Id, Line, Roll, RollView, SumView, Term } from "../../protocol/index.ts";
import { sum } from "../dice/roll.ts";
import { namedIn, type FeedEntry } from "../state/feed.ts";
import type { Lens } from "./lens.ts";

/** A secret term is left out, and with it every total, target and chance that contains it. */
export function rollView(lens: Lens, roll: Roll, unseen?: readonly Id[]): RollView {
  const sums: SumView[] = [];
  const show = (label: string, terms: readonly Term[] | undefined): boolean => {
    if (!terms?.length) return true;
    const whole = lens.knowsAll(terms, unseen);
    sums.push({ label, terms: lens.terms(terms, unseen), ...(whole && { value: sum(terms) }) });
    return whole;
  };
  const ownDice = !roll.secretDice || roll.who === null || lens.knows(roll.who, unseen);
  const dice = show("Dice", roll.count) && ownDice;
  const total = show("Added", roll.plus) && dice;
  const chance = show(roll.target?.label ?? "", roll.target?.terms) && total;

  const view: RollView = { label: roll.label, rule: roll.rule, sums };
  if (dice) {
    view.formula = roll.formula;
    view.dice = roll.faces.map((face, index) => ({ sides: roll.sides[index] ?? 0, face }));
  }
  if (total) view.total = roll.total;
  if (chance && roll.chance !== undefined) view.chance = roll.chance;
  if (roll.verdict !== undefined) view.verdict = roll.verdict;
  if (roll.success !== undefined) view.success = roll.success;
  if (roll.typed) view.typed = true;
  return view;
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
  const line: Line = { id: event.id, text: "" };
  if (event.type === "noted") {
    line.text = lens.read(event.text, unseen);
    if (event.tone) line.tone = event.tone;
  } else {
    const { who, label } = event.roll;
    line.text = lens.read([who === null ? "The GM" : { who }, `: ${label}`], unseen);
    line.roll = rollView(lens, event.roll, unseen);
  }
  if (lens.gm) {
    line.commit = entry.commit;
    if (entry.grade === "secret") line.secret = true;
  }
  return line;
}
