import type { Text } from "../../protocol/index.ts";
import { sidesOf, spell } from "../dice/formula.ts";
import { formulaOf } from "../dice/parse.ts";
import { input } from "../rules/inputs.ts";
import type { Input, Option } from "../rules/option.ts";
import type { Question } from "../rules/ruleset.ts";
import { text } from "../rules/text.ts";
import { SKIP } from "./actions.ts";

function facesInput(sides: readonly number[]): Input {
  return { kind: "faces", name: "faces", label: "What the dice show", sides };
}

export const declareQuestion: Question = {
  kind: "declare",
  label: "Declarations",
  role: "choice",
  title: (_fight, who) => text`What will ${who} do?`,
  options(fight, who) {
    const { scene } = fight;
    const options = scene.attempt(() => scene.ruleset.declaring?.options(fight, who), undefined);
    return (
      options ?? [
        { id: SKIP, label: "Nothing", hint: "A rule failed, so nothing else can be listed." },
      ]
    );
  },
  tactics: (fight, who) => fight.scene.ruleset.declaring?.tactics(fight, who) ?? [],
};

export const typedDice: Question<unknown, unknown, { label: string; sides: readonly number[] }> = {
  kind: "dice",
  label: "Real dice",
  role: "reaction",
  title: (_fight, who, { label }) => text`${who} rolls: ${label}`,
  options: (_fight, _who, { sides }) => [
    { id: "type", label: "Enter the dice", inputs: [facesInput(sides)] },
    { id: "roll", label: "Roll for me", fallback: true },
  ],
};

export interface RequestArgs {
  readonly text: string;
  readonly dice?: string;
  readonly secret?: boolean;
}

/** The GM has asked someone for a roll or a reaction. The fight does not wait for it. */
export const requestQuestion: Question<unknown, unknown, RequestArgs> = {
  kind: "request",
  label: "The GM's requests",
  role: "reaction",
  title: (_fight, who, args) => text`The GM asks ${who}: ${args.text}`,
  options(fight, who, { dice }) {
    const decline = { id: "decline", label: "Decline" };
    if (dice) {
      const formula = formulaOf(dice);
      const inputs = who.record.typedDice ? [facesInput(sidesOf(formula))] : [];
      return [{ id: "roll", label: `Roll ${spell(formula)}`, inputs }, decline];
    }
    const inputs = [input.text("what", "What do you do?")];
    const unavailable = fight.nextSlot(who) ? undefined : "The next turn is already given up";
    return [
      { id: "react", label: "React", inputs },
      { id: "abort", label: "React, giving up the next turn", inputs, unavailable },
      { ...decline, fallback: true },
    ];
  },
};

export interface RulingArgs {
  readonly rule: string;
  readonly question: Text;
  readonly choices: readonly { id: string; label: string }[];
}

/** The prompts that are no combatant's. The first option is the default. */
export function gmQuestion(kind: string, args: unknown): { title: Text; options: Option[] } {
  if (kind === "ruling") {
    const { rule, question, choices } = args as RulingArgs;
    return { title: question, options: choices.map((choice) => ({ rule, ...choice })) };
  }
  if (kind === "ending") {
    return {
      title: ["At most one side can still fight. End the fight?"],
      options: [
        { id: "end", label: "End the fight" },
        { id: "play-on", label: "Play on" },
      ],
    };
  }
  return { title: ["Go on?"], options: [{ id: "go", label: "Go on" }] };
}
