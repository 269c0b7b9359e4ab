import type { DraftView, Id, OptionView, Prompt, PromptView } from "../../protocol/index.ts";
import { Memo } from "../rules/memo.ts";
import type { Scene } from "../rules/scene.ts";
import type { FightState } from "../state/fight-state.ts";
import { anytimeMenu, titleOf } from "../timing/posing.ts";
import type { Lens } from "./lens.ts";
import { optionViews } from "./options.ts";
import { survey, surveyPrompt, type SurveyedOption } from "./survey.ts";

const FAILED = "A rule failed. The GM can abandon the action.";

type Memos<Key, Value> = Pick<Map<Key, Memo<Value>>, "get"> & {
  set(key: Key, memo: Memo<Value>): unknown;
};

function memoIn<Key, Value>(memos: Memos<Key, Value>, key: Key): Memo<Value> {
  let memo = memos.get(key);
  if (!memo) memos.set(key, (memo = new Memo()));
  return memo;
}

let latest:
  { scene: Scene; state: FightState; surveys: Map<string, Memo<SurveyedOption[]>> } | undefined;

/**
 * One survey serves every audience. It is several times the size of the views made from it, and
 * they are all made in one go, so it is kept only until any other state is shown.
 */
function shared(scene: Scene, key: string, work: () => SurveyedOption[]): SurveyedOption[] {
  const { state } = scene;
  if (latest?.scene !== scene || latest.state !== state)
    latest = { scene, state, surveys: new Map() };
  return memoIn(latest.surveys, key).get(scene, work);
}

/** What the rules offer, as one audience is shown it. Each view is kept while it still holds. */
export class Offers {
  private readonly prompts = new WeakMap<Prompt, Memo<PromptView>>();
  private readonly declarations = new Map<Id, Memo<OptionView[]>>();
  private readonly anytimes = new Map<Id, Memo<OptionView[]>>();

  constructor(
    private readonly scene: Scene,
    private readonly lens: Lens,
  ) {}

  prompt(prompt: Prompt): PromptView {
    const { scene, lens } = this;
    return memoIn(this.prompts, prompt).get(scene, () => {
      const surveyed = shared(scene, prompt.id, () => surveyPrompt(scene, prompt));
      const open = surveyed.filter(({ refusal }) => !refusal).map(({ option }) => option);
      const usual = open.find(({ fallback }) => fallback) ?? open[0];
      const view = this.framed(prompt, optionViews(lens, surveyed), usual?.id);
      if (surveyed.length === 0) view.title = FAILED;
      return view;
    });
  }

  deferredPrompt(prompt: Prompt): PromptView {
    return Object.assign(this.framed(prompt, []), { deferred: true });
  }

  declaration(who: Id): DraftView["options"] {
    const { scene, lens } = this;
    const work = (): SurveyedOption[] => surveyPrompt(scene, { kind: "declare", who });
    return memoIn(this.declarations, who).get(scene, () =>
      optionViews(lens, shared(scene, `declare ${who}`, work)),
    );
  }

  forgetDeclarations(): void {
    if (this.declarations.size > 0) this.declarations.clear();
  }

  anytime(who: Id): OptionView[] {
    const { scene, lens } = this;
    const work = (): SurveyedOption[] => scene.attempt(() => survey(anytimeMenu(scene, who)), []);
    return memoIn(this.anytimes, who).get(scene, () =>
      optionViews(lens, shared(scene, `anytime ${who}`, work)),
    );
  }

  title(prompt: Pick<Prompt, "kind" | "who" | "args">): string {
    return this.lens.read(this.scene.attempt(() => titleOf(this.scene, prompt), [FAILED]));
  }

  private framed(prompt: Prompt, options: OptionView[], usual?: string): PromptView {
    const { id, kind, role, who } = prompt;
    return { id, kind, role, combatant: who, title: this.title(prompt), options, default: usual };
  }
}
