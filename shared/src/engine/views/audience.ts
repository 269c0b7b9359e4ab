import type {
  Combatant,
  CombatantView,
  Fields,
  Line,
  OptionView,
  Prompt,
  PromptView,
  View,
} from "../../protocol/index.ts";
import { Fight } from "../rules/fight.ts";
import { Memo } from "../rules/memo.ts";
import type { Scene } from "../rules/scene.ts";
import type { Encounter } from "../state/encounter.ts";
import type { FeedEntry } from "../state/feed.ts";
import { timingOf } from "../state/stepping.ts";
import { combatantView } from "./combatants.ts";
import { Lens, sameCast, type Standpoint } from "./lens.ts";
import { lineView, rollView } from "./lines.ts";
import { optionViews, promptView } from "./options.ts";
import type { SurveyedOption, SurveyedPrompt } from "./survey.ts";
import { orderView, stackView, waitingView } from "./timing.ts";

export type Common = Pick<
  View,
  "combatants" | "order" | "waiting" | "stack" | "lastMove" | "feed" | "chat" | "seats"
>;

/** A feed, and each of its entries as a line, or as null where it is not for these eyes. */
interface Told {
  readonly feed: readonly FeedEntry[];
  readonly lines: readonly (Line | null)[];
}

const NOTHING_TOLD: Told = { feed: [], lines: [] };

/**
 * What all who share a standpoint see. It hands back the same objects for whatever has not changed,
 * which is what makes a patch cheap to find.
 */
export class Audience {
  lens: Lens;
  private cast: readonly Combatant[];
  private options: Fields;
  private combatants: { record: Combatant; view: CombatantView | undefined }[] = [];
  private told: Told = NOTHING_TOLD;
  private prompts = new WeakMap<SurveyedPrompt, PromptView>();
  private offered = new WeakMap<readonly SurveyedOption[], OptionView[]>();
  private order = new Memo<View["order"]>();
  private last: { encounter: Encounter; common: Common } | undefined;

  constructor(
    private readonly standpoint: Standpoint,
    { state }: Scene,
  ) {
    this.cast = state.combatants;
    this.options = state.options;
    this.lens = new Lens(standpoint, this.cast);
  }

  see(scene: Scene, encounter: Encounter): Common {
    if (this.last?.encounter === encounter) return this.last.common;
    this.refocus(scene);
    const { lens, last } = this;
    const { table, battle } = encounter;
    const { state } = scene;
    const old = last?.encounter.table;
    const running = timingOf(battle.machine).status === "running";

    const asked = last?.encounter.battle.machine.context.prompts === state.prompts;
    if (old?.drafts !== table.drafts) this.order = new Memo();
    const order = (): View["order"] =>
      scene.attempt(() => orderView(new Fight(scene), lens, table.drafts), []);

    const common: Common = {
      combatants: this.combatantViews(scene),
      order: running ? this.order.get(scene, order) : [],
      waiting: asked ? last.common.waiting : waitingView(state, lens),
      stack: asked ? last.common.stack : stackView(state, lens),
      lastMove: state.lastMove && lens.sees(state.lastMove.combatant) ? state.lastMove : null,
      feed:
        last?.encounter.battle.feed === battle.feed
          ? last.common.feed
          : this.lineViews(battle.feed),
      chat: last && old?.chat === table.chat ? last.common.chat : this.chatViews(encounter),
      seats: last && old === table ? last.common.seats : this.seatViews(encounter),
    };
    this.last = { encounter, common };
    return common;
  }

  promptView(prompt: Prompt, surveyed: SurveyedPrompt): PromptView {
    let view = this.prompts.get(surveyed);
    if (!view) this.prompts.set(surveyed, (view = promptView(this.lens, prompt, surveyed)));
    return view;
  }

  optionViews(surveyed: readonly SurveyedOption[]): OptionView[] {
    let views = this.offered.get(surveyed);
    if (!views) this.offered.set(surveyed, (views = optionViews(this.lens, surveyed)));
    return views;
  }

  private refocus({ state }: Scene): void {
    if (!sameCast(this.cast, state.combatants) || this.options !== state.options) {
      this.lens = new Lens(this.standpoint, state.combatants);
      this.combatants = [];
      this.told = NOTHING_TOLD;
      this.prompts = new WeakMap();
      this.offered = new WeakMap();
      this.last = undefined;
    }
    this.cast = state.combatants;
    this.options = state.options;
  }

  private combatantViews(scene: Scene): CombatantView[] {
    const { lens } = this;
    const views: CombatantView[] = [];
    this.combatants = scene.everyone.map((figure, index) => {
      const { record } = figure;
      let known = this.combatants[index];
      if (known?.record !== record) {
        const shown = lens.sees(record.id) && (lens.gm || !record.withdrawn);
        known = { record, view: shown ? combatantView(scene, lens, figure) : undefined };
      }
      if (known.view) views.push(known.view);
      return known;
    });
    return views;
  }

  /** A feed only loses lines and gains some at its end, so one pass finds those already written. */
  private lineViews(feed: readonly FeedEntry[]): Line[] {
    const old = this.told;
    let next = 0;
    const lines = feed.map((entry) => {
      while (next < old.feed.length && old.feed[next] !== entry) next++;
      return next < old.feed.length ? (old.lines[next] ?? null) : lineView(this.lens, entry);
    });
    this.told = { feed, lines };
    return lines.filter((line) => line !== null);
  }

  private chatViews({ table }: Encounter): View["chat"] {
    return table.chat.map(({ id, from, text, roll }) => ({
      id,
      from,
      text,
      ...(roll && { roll: rollView(this.lens, roll) }),
    }));
  }

  private seatViews({ table }: Encounter): View["seats"] {
    const played = Object.keys(table.players).filter((who) => this.lens.sees(who));
    return table.seats.map(({ id, name, gm }) => ({
      id,
      name,
      gm,
      combatants: played.filter((who) => table.players[who] === id),
    }));
  }
}
