import type {
  Combatant,
  Listing,
  OptionsRequest,
  PetitionView,
  View,
} from "../../protocol/index.ts";
import { isGm, type Viewer } from "../commands/sender.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Scene } from "../rules/scene.ts";
import { EMPTY_ENCOUNTER, type Encounter } from "../state/encounter.ts";
import { EMPTY_FIGHT } from "../state/fight-state.ts";
import { timingOf } from "../state/stepping.ts";
import { Audience } from "./audience.ts";
import { anytimeViews, draftViews, holdViews, promptViews, type Chooser } from "./decisions.ts";
import { sameCast, type Standpoint } from "./lens.ts";
import { NONE, orNone } from "./none.ts";

/** No seat's id has a space. */
const [GM_KEY, WATCHER_KEY] = ["the GM", "a watcher"];

export function playedBy({ table, battle }: Encounter, viewer: Viewer): Combatant[] {
  if (viewer.kind !== "seat") return [];
  return battle.machine.context.combatants.filter(({ id }) => table.players[id] === viewer.seat);
}

export function standpointOf(encounter: Encounter, viewer: Viewer): Standpoint {
  const own = playedBy(encounter, viewer);
  return {
    gm: isGm(encounter, viewer),
    sides: new Set(own.map(({ side }) => side)),
    ownHidden: new Set(own.filter(({ hidden }) => hidden).map(({ id }) => id)),
    openSheets: encounter.table.settings.openSheets,
  };
}

/** One viewer, for as long as the cast and the seating stay as they are. */
interface Onlooker extends Chooser {
  readonly you: View["you"];
  readonly audience: Audience;
}

/** Builds views. Keep one for each encounter: its views share whatever has not changed. */
export class Projector {
  readonly scene: Scene;
  /** By seat, or else by kind. */
  private readonly onlookers = new Map<string, Onlooker>();
  private readonly audiences = new Map<string, Audience>();
  private last = EMPTY_ENCOUNTER;

  constructor(ruleset: Ruleset) {
    this.scene = new Scene(ruleset, EMPTY_FIGHT);
  }

  /** What rules threw while the last view was built. */
  get faults(): readonly unknown[] {
    return this.scene.faults;
  }

  view(encounter: Encounter, viewer: Viewer): View {
    const { table, battle } = encounter;
    const state = battle.machine.context;
    const scene = this.scene.at(state);
    const onlooker = this.onlookerOf(encounter, viewer);
    const common = onlooker.audience.see(encounter);
    const { status, phase, paused } = timingOf(battle.machine);
    if (phase !== "declaring") onlooker.offers.forgetDeclarations();

    return {
      name: table.name,
      ruleset: table.ruleset,
      options: state.options,
      settings: table.settings,
      you: onlooker.you,
      status,
      round: state.round,
      phase,
      paused,
      winner: state.ending?.winner ?? null,
      combatants: common.combatants,
      order: common.order,
      waiting: common.waiting,
      stack: common.stack,
      prompts: orNone(promptViews(scene, table, onlooker)),
      drafts: phase === "declaring" ? draftViews(scene, table, onlooker) : NONE,
      holds: state.holds.length > 0 ? holdViews(scene, onlooker) : NONE,
      anytime: status === "running" ? orNone(anytimeViews(scene, onlooker)) : NONE,
      board: state.board,
      lastMove: common.lastMove,
      feed: common.feed,
      chat: common.chat,
      seats: common.seats,
      petitions: table.petitions.length > 0 ? petitionViews(encounter, onlooker.you) : NONE,
    };
  }

  /** The options of one of the viewer's prompts or drafts, whether or not the view defers them. */
  options(encounter: Encounter, viewer: Viewer, of: OptionsRequest): Listing | undefined {
    const { prompts, drafts } = this.view(encounter, viewer);
    const { offers } = this.onlookerOf(encounter, viewer);
    if (of.draft) {
      const isOwn = drafts.some(({ combatant }) => combatant === of.draft);
      return isOwn ? { options: offers.declaration(of.draft) } : undefined;
    }
    const isAsked = ({ id }: { id: string }): boolean => id === of.prompt;
    const prompt = prompts.some(isAsked) ? this.scene.state.prompts.find(isAsked) : undefined;
    const listed = prompt && offers.prompt(prompt);
    return listed && { options: listed.options, default: listed.default };
  }

  private onlookerOf(encounter: Encounter, viewer: Viewer): Onlooker {
    if (encounter !== this.last && !sameCompany(this.last, encounter)) {
      this.onlookers.clear();
      this.audiences.clear();
    }
    this.last = encounter;
    const seat = viewer.kind === "seat" ? viewer.seat : null;
    const key = seat ?? (viewer.kind === "gm" ? GM_KEY : WATCHER_KEY);
    let onlooker = this.onlookers.get(key);
    if (!onlooker) {
      const standpoint = standpointOf(encounter, viewer);
      const { gm } = standpoint;
      const audience = this.audienceAt(standpoint);
      const you: View["you"] = { role: gm ? "gm" : seat ? "player" : "watcher", seat };
      const own = playedBy(encounter, viewer).map(({ id }) => id);
      const { offers, lens } = audience;
      const crowd = this.scene.present.filter(({ id }) => lens.sees(id)).length;
      this.onlookers.set(key, (onlooker = { you, audience, gm, own, offers, crowd }));
    }
    return onlooker;
  }

  private audienceAt(standpoint: Standpoint): Audience {
    const { gm, sides, ownHidden } = standpoint;
    const key = gm ? GM_KEY : JSON.stringify([[...sides].sort(), [...ownHidden]]);
    let audience = this.audiences.get(key);
    if (!audience) this.audiences.set(key, (audience = new Audience(standpoint, this.scene)));
    return audience;
  }
}

/** Whether everyone has the same standpoint in both, on the same kind of fight. */
function sameCompany(a: Encounter, b: Encounter): boolean {
  const [before, now] = [a.battle.machine.context, b.battle.machine.context];
  return (
    a.table.seats === b.table.seats &&
    a.table.players === b.table.players &&
    a.table.settings === b.table.settings &&
    before.options === now.options &&
    !before.board === !now.board &&
    sameCast(before.combatants, now.combatants)
  );
}

function petitionViews({ table }: Encounter, you: View["you"]): PetitionView[] {
  const gm = you.role === "gm";
  return table.petitions
    .filter(({ seat }) => gm || seat === you.seat)
    .map((petition) => {
      const { id, kind, seat } = petition;
      if (petition.kind === "undo")
        return { id, kind, seat, reason: petition.reason, ...(gm && { to: petition.to }) };
      const { name, sheet, replaces } = petition;
      return { id, kind, seat, name, sheet, ...(replaces && { replaces }) };
    });
}
