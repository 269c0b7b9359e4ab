import type { Frame, Prompt, Text } from "../../protocol/index.ts";
import { diceOf, readRoll, type Rolled, type RollSpec } from "../dice/roll.ts";
import type { Choice } from "../rules/choice.ts";
import type { Figure } from "../rules/figure.ts";
import { isProblem } from "../rules/menu.ts";
import { plain } from "../rules/plain.ts";
import type { Question } from "../rules/ruleset.ts";
import { text } from "../rules/text.ts";
import { typedDice, type RulingArgs } from "../timing/engine-questions.ts";
import { pose } from "../timing/posing.ts";
import { Facts } from "./facts.ts";
import type { Procedure } from "./pen.ts";

export type { Procedure };

/** One of the game's own questions, or one of the engine's. */
type Askable<Sheet, Options, Args> =
  Question<Sheet, Options, Args> | Question<unknown, unknown, Args>;

type Asking = Omit<Prompt, "id" | "seconds" | "stack">;

/**
 * The fight as a procedure plays it. Every `yield*` is a point at which the server may restart and
 * the GM may edit, so a number read before one is read again after it.
 */
export class Play<Sheet = unknown, Options = unknown> extends Facts<Sheet, Options> {
  private readonly stack: Frame[] = [];

  *roll(spec: RollSpec & { readonly who: Figure | null }): Procedure<Rolled> {
    const sides = diceOf(spec);
    const { who, label } = spec;
    const byHand = who?.record.typedDice && this.pen.canAsk && sides.length > 0 && !spec.secret;
    const typed = byHand ? (yield* this.ask(who, typedDice, { label, sides })).faces("faces") : [];
    const { rolled, roll } = readRoll(spec, typed.length ? typed : this.pen.throwDice(sides));
    if (typed.length) roll.typed = true;
    this.pen.record({ type: "rolled", id: this.pen.id(), roll, reach: spec.secret ? "gm" : "all" });
    return rolled;
  }

  *ask<Args>(
    who: Figure,
    question: Askable<Sheet, Options, Args>,
    args: Args,
  ): Procedure<Choice<Sheet>> {
    const [choice] = yield* this.askAll(question, [{ who, args }]);
    if (!choice) throw new Error("A prompt went unanswered");
    return choice;
  }

  /** Asks several at once. The choices come back in this order, whoever answered first. */
  *askAll<Args>(
    { kind, role }: Askable<Sheet, Options, Args>,
    asked: readonly { who: Figure; args: Args }[],
  ): Procedure<Choice<Sheet>[]> {
    return yield* this.prompt(asked.map(({ who, args }) => ({ kind, role, who: who.id, args })));
  }

  /** Leaves something to the GM. The first choice is the default; the chosen one's id comes back. */
  *ruling<Outcome extends string>(
    rule: string,
    question: Text | string,
    choices: readonly { id: Outcome; label: string }[],
  ): Procedure<Outcome> {
    const args: RulingArgs = { rule, question: text`${question}`, choices };
    const [choice] = yield* this.prompt([{ kind: "ruling", role: "gm", who: null, args }]);
    return (choice?.id ?? choices[0]?.id) as Outcome;
  }

  /** Runs a procedure as a step of the stack that the table is shown: attack, parry, riposte. */
  *during<Result>(
    label: string,
    who: Figure,
    target: Figure | undefined,
    procedure: Procedure<Result>,
  ): Procedure<Result> {
    const outer = this.subject;
    this.subject = who;
    this.stack.push({ label, who: who.id, ...(target && { target: target.id }) });
    const result = yield* procedure;
    this.stack.pop();
    this.subject = outer;
    return result;
  }

  private *prompt(askings: readonly Asking[]): Procedure<Choice<Sheet>[]> {
    if (askings.length === 0) return [];
    // The options must be drawn from just what a restart would find in the log.
    const prompts = plain(askings);
    const answers = yield prompts.map((prompt) =>
      this.pen.open({ stack: [...this.stack], ...prompt }),
    );
    return prompts.map((prompt, index) => {
      const { menu } = pose(this.scene, prompt);
      const given = answers[index];
      // It was checked when it was given. Others' answers since then do not take it back.
      const choice = given && menu.reread(given.answer, given.forced);
      return (!choice || isProblem(choice) ? menu.fallback() : choice) as Choice<Sheet>;
    });
  }
}
