// A player who knows no game: it attacks or defends if it can, and else walks toward the enemy.
import { randomInt } from "node:crypto";
import { cutShort, distance, facingToward, routeTo } from "@riposte/shared/board";
import type { Answer, OptionView, PromptView, View } from "@riposte/shared/protocol";

const hasOdds = ({ forecast }: OptionView) => forecast.some(({ chance }) => chance !== 0);
const isAimed = ({ inputs }: OptionView) => inputs.some(({ kind }) => kind === "target");
const anyOf = (options: OptionView[]) =>
  options.length > 0 ? { option: options[randomInt(options.length)]!.id } : undefined;

function advance({ board, combatants }: View, { combatant }: PromptView, open: OptionView[]) {
  const mover = combatants.find(({ id }) => id === combatant);
  const from = mover?.position;
  const [longest] = open
    .flatMap(({ id, inputs }) =>
      inputs.filter((i) => i.kind === "move").map((move) => ({ id, move })),
    )
    .sort((a, b) => b.move.max - a.move.max);
  if (!board || !from || !longest) return undefined;

  const standing = combatants.filter((other) => other !== mover && other.health !== "down");
  const [friends = [], foes = []] = [true, false].map((own) =>
    standing.flatMap(({ side, position }) => ((side === mover.side) === own && position) || []),
  );
  const [goal] = foes.toSorted((a, b) => distance(from, a) - distance(from, b));
  if (!goal || distance(from, goal) <= 1) return undefined;
  const { id, move } = longest;
  const ground = { board, foes, friends, stops: move.stops, share: move.share };
  const route = routeTo(ground, from, goal, { budget: Infinity, within: 1 });
  const { path } = cutShort(ground, from, route?.path ?? [], move.max);
  const end = path.at(-1);
  return end && { option: id, inputs: { [move.name]: { path, facing: facingToward(end, goal) } } };
}

export function answerTo(view: View, prompt: PromptView): Answer {
  const open = prompt.options.filter(({ unavailable, rare }) => !unavailable && !rare);
  const withOdds = open.filter(hasOdds);
  return (
    anyOf(withOdds.filter(isAimed)) ??
    (prompt.role === "choice" ? advance(view, prompt, open) : undefined) ??
    anyOf(withOdds) ??
    anyOf(open.filter(isAimed)) ?? { option: prompt.default }
  );
}
