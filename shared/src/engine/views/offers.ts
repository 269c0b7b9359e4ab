import type { Id, Prompt } from "../../protocol/index.ts";
import type { Scene } from "../rules/scene.ts";
import { anytimeMenu } from "../timing/posing.ts";
import { Memo } from "../rules/memo.ts";
import { survey, surveyPrompt, type SurveyedOption, type SurveyedPrompt } from "./survey.ts";

function memoIn<Key, Value>(
  memos: { get(key: Key): Memo<Value> | undefined; set(key: Key, memo: Memo<Value>): unknown },
  key: Key,
): Memo<Value> {
  let memo = memos.get(key);
  if (!memo) memos.set(key, (memo = new Memo()));
  return memo;
}

/** What the rules offer in one encounter, worked out once for all its viewers. */
export class Offers {
  private readonly prompts = new WeakMap<Prompt, Memo<SurveyedPrompt>>();
  private readonly declarations = new Map<Id, Memo<SurveyedPrompt>>();
  private readonly anytimes = new Map<Id, Memo<readonly SurveyedOption[]>>();

  constructor(private readonly scene: Scene) {}

  prompt(prompt: Prompt): SurveyedPrompt {
    return memoIn(this.prompts, prompt).get(this.scene, () => surveyPrompt(this.scene, prompt));
  }

  declaration(who: Id): SurveyedPrompt {
    const { scene } = this;
    return memoIn(this.declarations, who).get(scene, () =>
      surveyPrompt(scene, { kind: "declare", who }),
    );
  }

  anytime(who: Id): readonly SurveyedOption[] {
    const { scene } = this;
    return memoIn(this.anytimes, who).get(scene, () =>
      scene.attempt(() => survey(anytimeMenu(scene, who)), []),
    );
  }
}
