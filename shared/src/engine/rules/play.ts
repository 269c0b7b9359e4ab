import type { Frame, Prompt, Text } from "../../protocol/index.ts";
import {
  numberOf,
  formulaIn,
  readRoll,
  twiceOf,
  type Rolled,
  type RollSpec,
} from "../dice/roll.ts";
import type { Choice } from "./choice.ts";
import { Facts } from "./facts.ts";
import { recordOf, type Figure } from "./figure.ts";
import { isProblem, Menu } from "./menu.ts";
import { plain } from "./plain.ts";
import {
  diceToType,
  ROLL_ON,
  rulingOptions,
  typedDice,
  type RulingArgs,
} from "./play-questions.ts";
import type { Procedure } from "./recorder.ts";
import { limited } from "./rule-number.ts";
import type { Question } from "./ruleset.ts";
import { text } from "./text.ts";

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

  /** An effect among its terms may make it the better or the worse of two, and may end with it. */
  *roll(spec: RollSpec & { readonly who: Figure | null }): Procedure<Rolled> {
    const twice = twiceOf(spec);
    let rolled = yield* this.rollOnce(spec);
    if (twice) {
      const again = yield* this.rollOnce({
        ...spec,
        label: `${spec.label}, again: the ${twice.better ? "better" : "worse"} counts`,
      });
      const byTotal = again.total > rolled.total === twice.highest;
      if (again.success === rolled.success ? byTotal : again.success === twice.better)
        rolled = again;
    }
    for (const { endsEffect, of, key } of numberOf(spec).terms)
      if (endsEffect && of && key) this.end(this.figure(of), { key });
    return rolled;
  }

  private *rollOnce(spec: RollSpec & { readonly who: Figure | null }): Procedure<Rolled> {
    const { who } = spec;
    const byHand =
      who &&
      recordOf(who).typedDice &&
      this.recorder.canAsk &&
      !spec.secret &&
      !this.recorder.isKept(spec);
    const typed = byHand ? yield* this.typedFaces(who, spec) : [];
    const { rolled, roll } = readRoll(spec, this.recorder.throwDice(spec, typed));
    if (typed.length) roll.typed = true;
    this.recorder.record({
      type: "rolled",
      id: this.recorder.id(),
      roll,
      reach: spec.secret ? "gm" : "all",
    });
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
    question: Askable<Sheet, Options, Args>,
    asked: readonly { who: Figure; args: Args }[],
  ): Procedure<Choice<Sheet>[]> {
    const { kind, role } = question;
    const askings = asked.map(({ who, args }) => ({ kind, role, who: who.id, args }));
    return yield* this.prompt(askings, ({ who, args }) => {
      const chooser = this.figure(who ?? "");
      const fight = this.seenBy(chooser);
      return new Menu(
        fight,
        chooser,
        limited(this.scene, chooser.id, kind, question.options(fight, chooser, args as Args)),
      );
    });
  }

  /** Leaves something to the GM. The first choice is the default; the chosen one's id comes back. */
  *ruling<Outcome extends string>(
    rule: string,
    question: Text | string,
    choices: readonly { id: Outcome; label: string }[],
    improviser?: Figure,
  ): Procedure<Outcome> {
    const args: RulingArgs = {
      rule,
      question: text`${question}`,
      choices,
      improviser: improviser?.id,
    };
    const [choice] = yield* this.prompt(
      [{ kind: "ruling", role: "gm", who: null, args }],
      () => new Menu(this, undefined, rulingOptions(args)),
    );
    return (choice?.id ?? choices[0]?.id) as Outcome;
  }

  /** Waits for the GM's word, where the table has asked that every window before the dice should. */
  *pauseForGm(): Procedure {
    if (!this.scene.state.alwaysPause || !this.recorder.canAsk) return;
    yield* this.prompt(
      [{ kind: "window", role: "gm", who: null }],
      () => new Menu(this, undefined, [ROLL_ON]),
    );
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

  /** Asks again for each die that is rolled again or explodes, until its roller leaves it to the server. */
  private *typedFaces(who: Figure, spec: RollSpec): Procedure<number[]> {
    const faces: number[] = [];
    for (;;) {
      const dice = diceToType(spec.label, formulaIn(spec), faces);
      const typed =
        dice.sides.length > 0 ? (yield* this.ask(who, typedDice, dice)).faces("faces") : [];
      if (typed.length === 0) return faces;
      faces.push(...typed);
    }
  }

  private *prompt(
    askings: readonly Asking[],
    menuOf: (prompt: Asking) => Menu,
  ): Procedure<Choice<Sheet>[]> {
    if (askings.length === 0) return [];
    // The options must be drawn from just what a restart would find in the log.
    const prompts = plain(askings);
    const answers = yield prompts.map((prompt) =>
      this.recorder.open({ stack: [...this.stack], ...prompt }),
    );
    return prompts.map((prompt, index) => {
      const menu = menuOf(prompt);
      const given = answers[index];
      // It was checked when it was given. Others' answers since then do not take it back.
      const choice = given && menu.reread(given.answer, given.forced);
      return (!choice || isProblem(choice) ? menu.fallback() : choice) as Choice<Sheet>;
    });
  }
}
