import type { Answer, OptionView, PreviewRequest, Problem } from "@riposte/shared/protocol";

/** A prompt, a draft or an any-time action: options, and somewhere to send the answer. */
export interface Question {
  actor: string | null;
  options: readonly OptionView[];
  /** Questions that share a topic share their last choice, and a half-filled form. */
  topic: string;
  takesTurn: boolean;
  verb: string;
  /** How a preview names it. */
  previewAs: Pick<PreviewRequest, "prompt" | "combatant">;
  answer(answer: Answer, force: boolean): Promise<Problem | undefined>;
}
