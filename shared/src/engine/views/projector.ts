import type {
  Listing,
  OptionsRequest,
  PetitionView,
  Preview,
  PreviewRequest,
  Problem,
  View,
} from "../../protocol/index.ts";
import { sceneFor } from "../abilities/with-abilities.ts";
import { asAccepted } from "../commands/petitions.ts";
import { besideSheetOf } from "../commands/recruits.ts";
import type { Viewer } from "../commands/sender.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Scene } from "../rules/scene.ts";
import { EMPTY_ENCOUNTER, type Encounter } from "../state/encounter.ts";
import { EMPTY_FIGHT } from "../state/fight-state.ts";
import { timingOf } from "../state/stepping.ts";
import type { Table } from "../state/table.ts";
import { boardView } from "./board.ts";
import {
  anytimeViews,
  draftViews,
  holdViews,
  promptViews,
  reopenableViews,
  type Participant,
} from "./decisions.ts";
import { rollView } from "./lines.ts";
import { NONE, orNone } from "./none.ts";
import { Menus } from "./offers.ts";
import { previewFor } from "./previews.ts";
import { SharedView } from "./shared-view.ts";
import { playedBy, sameCast, Visibility } from "./visibility.ts";

/** No seat's id has a space. */
const [GM_KEY, WATCHER_KEY, LEAN] = ["the GM", "a watcher", " lean"];

/** Builds views. Keep one for each encounter: its views share whatever has not changed. */
export class Projector {
  readonly scene: Scene;
  /** By seat, or else by kind. */
  private readonly participants = new Map<string, Participant>();
  private readonly sharedViews = new Map<string, SharedView>();
  private readonly menus: Menus;
  private last = EMPTY_ENCOUNTER;

  constructor(ruleset: Ruleset) {
    this.scene = sceneFor(ruleset, EMPTY_FIGHT);
    this.menus = new Menus(this.scene);
  }

  /** What rules threw while the last view was built. */
  get faults(): readonly unknown[] {
    return this.scene.faults;
  }

  /** A lean view holds only what a screen shows before anything is opened. */
  view(encounter: Encounter, viewer: Viewer, lean = false): View {
    const { table, battle } = encounter;
    const state = battle.fight;
    const scene = this.scene.at(state);
    const participant = this.participantOf(encounter, viewer, lean);
    const common = participant.shared.see(encounter);
    const { status, phase, paused } = timingOf(battle.machine);

    return {
      name: table.name,
      ruleset: table.ruleset,
      options: scene.options,
      settings: table.settings,
      you: participant.you,
      status,
      round: state.round,
      phase,
      paused,
      winner: state.ending?.winner ?? null,
      combatants: common.combatants,
      order: common.order,
      waiting: common.waiting,
      stack: common.stack,
      prompts: orNone(promptViews(scene, table, participant)),
      drafts: phase === "declaring" ? draftViews(scene, table, participant) : NONE,
      holds: state.holds.length > 0 ? holdViews(scene, participant) : NONE,
      reopenable: orNone(reopenableViews(battle.recent, participant)),
      anytime: status === "running" ? orNone(anytimeViews(scene, table, participant)) : NONE,
      board: state.board && boardView(state.board, participant.gm),
      lastMove: common.lastMove,
      feed: common.feed,
      chat: chatViews(table.chat, participant),
      seats: common.seats,
      petitions: table.petitions.length > 0 ? petitionViews(encounter, participant.you) : NONE,
    };
  }

  /** The whole of one of the viewer's menus, whatever the view leaves out of it. */
  options(encounter: Encounter, viewer: Viewer, of: OptionsRequest): Listing | undefined {
    const { prompts, drafts, anytime } = this.view(encounter, viewer, true);
    const { offers } = this.participantOf(encounter, viewer, true).shared;
    if (of.draft && drafts.some(({ combatant }) => combatant === of.draft))
      return { options: offers.whole(this.menus.declaration(of.draft)).options };
    if (of.anytime && anytime.some(({ combatant }) => combatant === of.anytime))
      return { options: offers.whole(this.menus.anytime(of.anytime)).options };
    const isAsked = ({ id }: { id: string }): boolean => id === of.prompt;
    const prompt = prompts.some(isAsked) ? this.scene.state.prompts.find(isAsked) : undefined;
    return prompt && offers.whole(this.menus.prompt(prompt));
  }

  /** What an answer would come to, without giving it. */
  preview(
    encounter: Encounter,
    viewer: Viewer,
    request: PreviewRequest,
  ): Preview | { error: Problem } {
    this.scene.at(encounter.battle.fight);
    const participant = this.participantOf(encounter, viewer, true);
    return previewFor(this.scene, encounter, participant, request);
  }

  private participantOf(encounter: Encounter, viewer: Viewer, lean: boolean): Participant {
    if (encounter !== this.last && !sameViewers(this.last, encounter)) {
      this.participants.clear();
      this.sharedViews.clear();
    }
    this.last = encounter;
    const seat = viewer.kind === "seat" ? viewer.seat : null;
    const key = (seat ?? (viewer.kind === "gm" ? GM_KEY : WATCHER_KEY)) + (lean ? LEAN : "");
    let participant = this.participants.get(key);
    if (!participant) {
      const shared = this.sharedViewOf(new Visibility(encounter, viewer), lean);
      const { visibility } = shared;
      const { gm } = visibility;
      const you: View["you"] = { role: gm ? "gm" : seat ? "player" : "watcher", seat };
      const own = playedBy(encounter, viewer).map(({ id }) => id);

      const crowd = this.scene.present.filter(({ id }) => visibility.sees(id)).length;
      this.participants.set(key, (participant = { you, shared, gm, own, crowd }));
    }
    return participant;
  }

  private sharedViewOf(visibility: Visibility, lean: boolean): SharedView {
    const key = visibility.key + (lean ? LEAN : "");
    let shared = this.sharedViews.get(key);
    if (!shared)
      this.sharedViews.set(
        key,
        (shared = new SharedView(visibility, this.scene, this.menus, lean)),
      );
    return shared;
  }
}

/** Whether everyone has the same visibility in both, on the same kind of fight. */
function sameViewers(a: Encounter, b: Encounter): boolean {
  const [before, now] = [a.battle.fight, b.battle.fight];
  return (
    a.table.seats === b.table.seats &&
    a.table.players === b.table.players &&
    a.table.settings === b.table.settings &&
    before.options === now.options &&
    before.board === now.board &&
    sameCast(before.combatants, now.combatants)
  );
}

function chatViews(chat: Table["chat"], participant: Participant): View["chat"] {
  if (participant.chat?.of === chat) return participant.chat.lines;
  const { gm, you, shared } = participant;
  const isReader = (reader: string): boolean => reader === you.seat || (gm && reader === "gm");
  const lines = chat
    .filter(({ whisper }) => whisper?.readers.some(isReader) ?? true)
    .map(({ id, at, from, text, roll, whisper }) => ({
      id,
      at,
      from,
      text,
      ...(roll && { roll: rollView(shared.visibility, roll) }),
      ...(whisper && { to: whisper.label }),
    }));
  participant.chat = { of: chat, lines };
  return lines;
}

function petitionViews({ table, battle }: Encounter, you: View["you"]): PetitionView[] {
  const gm = you.role === "gm";
  return table.petitions
    .filter(({ seat }) => gm || seat === you.seat)
    .map((petition) => {
      const { id, kind, seat } = petition;
      if (petition.kind === "reopen") return { id, kind, seat, prompt: petition.prompt };
      if (petition.kind === "undo")
        return { id, kind, seat, reason: petition.reason, ...(gm && { to: petition.to }) };
      const { name, sheet } = asAccepted(battle.fight, petition);
      const { replaces, pools } = petition;
      return {
        id,
        kind,
        seat,
        name,
        sheet,
        ...besideSheetOf(petition),
        pools,
        ...(replaces && { replaces }),
      };
    });
}
