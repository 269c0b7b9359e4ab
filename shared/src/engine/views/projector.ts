import type { Combatant, DraftView, Id, PetitionView, View } from "../../protocol/index.ts";
import { isGm, type Viewer } from "../commands/sender.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Scene } from "../rules/scene.ts";
import type { Encounter } from "../state/encounter.ts";
import { EMPTY_FIGHT } from "../state/fight-state.ts";
import { timingOf } from "../state/stepping.ts";
import { Audience } from "./audience.ts";
import type { Standpoint } from "./lens.ts";
import { Offers } from "./offers.ts";

const MOST_AUDIENCES = 64;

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

/** Builds views. Keep one for each encounter: its views share whatever has not changed. */
export class Projector {
  private readonly scene: Scene;
  private readonly offers: Offers;
  private readonly audiences = new Map<string, Audience>();

  constructor(ruleset: Ruleset) {
    this.scene = new Scene(ruleset, EMPTY_FIGHT);
    this.offers = new Offers(this.scene);
  }

  /** What rules threw while the last view was built. */
  get faults(): readonly unknown[] {
    return this.scene.faults;
  }

  view(encounter: Encounter, viewer: Viewer): View {
    const { table, battle } = encounter;
    const { scene } = this;
    const state = (scene.state = battle.machine.context);
    scene.faults.length = 0;

    const own = playedBy(encounter, viewer);
    const gm = isGm(encounter, viewer);
    const audience = this.audienceOf(encounter, viewer, gm, own);
    const common = audience.see(scene, encounter);
    const { status, phase, paused } = timingOf(battle.machine);
    const seat = viewer.kind === "seat" ? viewer.seat : null;
    const actsFor = (who: Id | null): boolean => gm || own.some(({ id }) => id === who);

    return {
      name: table.name,
      ruleset: table.ruleset,
      options: state.options,
      settings: table.settings,
      you: { role: gm ? "gm" : seat ? "player" : "watcher", seat },
      status,
      round: state.round,
      phase,
      paused,
      winner: state.ending?.winner ?? null,
      combatants: common.combatants,
      order: common.order,
      waiting: common.waiting,
      stack: common.stack,
      prompts: state.prompts
        .filter(({ who }) => actsFor(who))
        .map((prompt) => audience.promptView(prompt, this.offers.prompt(prompt))),
      drafts:
        phase === "declaring"
          ? own.flatMap(({ id }) => this.draftView(encounter, audience, id))
          : [],
      holds: state.holds
        .filter(({ slot }) => actsFor(slot.who))
        .map(({ slot, asked }) => ({ combatant: slot.who, asked })),
      anytime: status === "running" ? this.anytimeViews(audience, gm ? state.combatants : own) : [],
      board: state.board,
      lastMove: common.lastMove,
      feed: common.feed,
      chat: common.chat,
      seats: common.seats,
      petitions: petitionViews(encounter, gm, seat),
    };
  }

  private audienceOf(
    encounter: Encounter,
    viewer: Viewer,
    gm: boolean,
    own: readonly Combatant[],
  ): Audience {
    // A side's name holds no line break, and an id no "!", so no two standpoints share a key.
    let key = gm ? "gm" : encounter.table.settings.openSheets ? "open" : "closed";
    if (!gm) for (const { id, side, hidden } of own) key += `\n${hidden ? id : ""}!${side}`;
    let audience = this.audiences.get(key);
    if (!audience) {
      if (this.audiences.size >= MOST_AUDIENCES) this.audiences.clear();
      this.audiences.set(
        key,
        (audience = new Audience(standpointOf(encounter, viewer), this.scene)),
      );
    }
    return audience;
  }

  private draftView({ table }: Encounter, audience: Audience, who: Id): DraftView[] {
    const { scene } = this;
    const { declarations, prompts, round } = scene.state;
    const isAsked = prompts.some((prompt) => prompt.kind === "declare" && prompt.who === who);
    const draft = table.drafts[who]?.round === round ? table.drafts[who] : undefined;
    // Once its place has come, a draft is shown only so that it can be confirmed.
    if (declarations[who] || (isAsked && !draft) || !scene.find(who)?.able) return [];
    const { title, options } = this.offers.declaration(who);
    return [
      {
        combatant: who,
        title: audience.lens.read(title),
        options: audience.optionViews(options),
        answer: draft?.answer ?? null,
        confirm: draft?.confirm ?? false,
      },
    ];
  }

  private anytimeViews(audience: Audience, combatants: readonly Combatant[]): View["anytime"] {
    if (!this.scene.ruleset.anytime) return [];
    return combatants
      .map(({ id }) => ({
        combatant: id,
        options: audience.optionViews(this.offers.anytime(id)),
      }))
      .filter(({ options }) => options.length > 0);
  }
}

function petitionViews({ table }: Encounter, gm: boolean, own: Id | null): PetitionView[] {
  return table.petitions
    .filter(({ seat }) => gm || seat === own)
    .map((petition) => {
      const { id, kind, seat } = petition;
      if (petition.kind === "undo")
        return { id, kind, seat, reason: petition.reason, ...(gm && { to: petition.to }) };
      const { name, sheet, replaces } = petition;
      return { id, kind, seat, name, sheet, ...(replaces && { replaces }) };
    });
}
