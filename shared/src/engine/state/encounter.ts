import {
  isTableEvent,
  type Call,
  type Commit,
  type Event,
  type EventOf,
  type FightEvent,
  type Id,
} from "../../protocol/index.ts";
import { evolve } from "./evolve.ts";
import { appendToFeed, feedEntry, type FeedEntry } from "./feed.ts";
import { EMPTY_FIGHT, must, type FightState } from "./fight-state.ts";
import { machineEventsOf } from "./machine-events.ts";
import {
  afterAction,
  afterRoll,
  canBeReopened,
  NOTHING_RECENT,
  withReopenable,
  type Recent,
} from "./recent.ts";
import { INITIAL_MACHINE, step, timingOf, type MachineState } from "./stepping.ts";
import { EMPTY_TABLE, evolveTable, type Table } from "./table.ts";
import { NO_WAITS, waitsAfter, type Waits } from "./waits.ts";

export type JournalEvent = FightEvent | EventOf<"rolled">;

/** A procedure under way: enough to run it again up to where it stopped. */
export interface Underway {
  readonly call: Call;
  readonly start: FightState;
  readonly journal: readonly JournalEvent[];
}

/** All that an undo takes back. */
export interface Battle {
  readonly machine: MachineState;
  readonly fight: FightState;
  readonly underway: Underway | null;
  readonly feed: readonly FeedEntry[];
  readonly recent: Recent;
  /** The last commit that an undo would take back, and of each sender's. */
  readonly lastUndoable: number;
  readonly lastUndoableBy: Readonly<Record<Id, number>>;
}

/** The fold of a log up to commit `seq`. */
export interface Encounter {
  readonly seq: number;
  /** That commit's time, unless the fight is played with no clock. No rule can read it. */
  readonly at?: number | undefined;
  readonly table: Table;
  readonly battle: Battle;
  readonly waits: Waits;
}

export const EMPTY_ENCOUNTER: Encounter = {
  seq: 0,
  table: EMPTY_TABLE,
  battle: {
    machine: INITIAL_MACHINE,
    fight: EMPTY_FIGHT,
    underway: null,
    feed: [],
    recent: NOTHING_RECENT,
    lastUndoable: 0,
    lastUndoableBy: {},
  },
  waits: NO_WAITS,
};

function isUndoable(event: FightEvent): boolean {
  if (event.type === "combatant.changed") return !event.ofTable;
  return (
    event.type !== "pausing.changed" &&
    event.type !== "clock.paused" &&
    event.type !== "clock.resumed"
  );
}

/** One commit being folded in, event by event. */
export class Folding {
  readonly seq: number;
  table: Table;
  machine: MachineState;
  fight: FightState;
  underway: Underway | null;
  private feed: readonly FeedEntry[];
  recent: Recent;
  /** The commit that this one builds on, and how many of its own events have been folded. */
  private base: number;
  private folded = 0;
  /** The battle that this commit builds on. */
  before: Battle;
  private undoable = false;
  /** A standing order can be undone, but is not what its player asks to take back. */
  private played = false;
  private changed = false;
  private ownJournal: JournalEvent[] | undefined;
  /** It only carries on an earlier commit's automatic play, and is undone with it. */
  private carriesOn = false;
  /** Those whose drafts were declared, which their players may ask to take back. */
  private readonly drafted: Id[] = [];
  private readonly waitsBefore: Waits;

  constructor(
    encounter: Encounter,
    readonly past?: Encounter,
    readonly at?: number,
  ) {
    this.waitsBefore = encounter.waits;
    this.seq = encounter.seq + 1;
    this.table = encounter.table;
    this.base = encounter.seq;
    this.before = encounter.battle;
    ({
      machine: this.machine,
      fight: this.fight,
      underway: this.underway,
      feed: this.feed,
      recent: this.recent,
    } = encounter.battle);
  }

  /** Whether the fight has moved in a way that an undo would take back. */
  get isUndoable(): boolean {
    return this.undoable;
  }

  apply(event: Event): void {
    this.folded++;
    if (isTableEvent(event)) {
      this.table = evolveTable(this.table, event, this.at);
      return;
    }
    switch (event.type) {
      case "dice.kept":
        this.recent = { ...this.recent, bank: event.rolls };
        this.changed = true;
        return;
      case "undone":
        return this.rewind(event.to);
      case "tallied":
        return;
      case "noted":
      case "rolled":
        return this.tell(event);

      default:
        return this.feedMachine(event);
    }
  }

  finish(by: string): Encounter {
    const { seq, at, table, machine, fight, underway, feed, recent, before } = this;
    const waits = waitsAfter(this.waitsBefore, this, () => timingOf(machine));
    if (!this.changed) return { seq, at, table, battle: before, waits };
    const lastUndoable = this.undoable && !this.carriesOn ? seq : before.lastUndoable;
    const bySeat = this.played && table.seats.some(({ id }) => id === by);
    const seats = [
      ...(bySeat ? [by] : []),
      ...this.drafted.flatMap((who) => table.players[who] ?? []),
    ];
    const lastUndoableBy = seats.reduce(
      (last, seat) => ({ ...last, [seat]: seq }),
      before.lastUndoableBy,
    );
    return {
      seq,
      at,
      table,
      battle: { machine, fight, underway, feed, recent, lastUndoable, lastUndoableBy },
      waits,
    };
  }

  private rewind(to: number): void {
    if (this.past?.seq !== to) throw new Error(`An undo needs the state after commit ${to}`);
    this.before = this.past.battle;
    ({
      machine: this.machine,
      fight: this.fight,
      underway: this.underway,
      feed: this.feed,
      recent: this.recent,
    } = this.before);
    this.base = to;
  }

  private tell(event: EventOf<"noted" | "rolled">): void {
    this.feed = appendToFeed(this.feed, feedEntry(event, this.fight, this.seq, this.at));
    this.changed = this.undoable = this.played = true;
    if (event.type === "rolled") {
      this.journal(event);
      this.recent = afterRoll(this.recent, event.roll);
    }
    const latest = this.recent.reopenable.at(-1);
    if (event.type === "noted" && latest && latest.prompt === event.prompt)
      this.recent = withReopenable(this.recent, (old) => old !== latest, {
        ...latest,
        line: event.id,
      });
  }

  private feedMachine(event: FightEvent): void {
    const fight = evolve(this.fight, event);
    if (event.type === "play.resumed" && !this.changed) this.carriesOn = true;
    if (event.type === "prompt.answered" && event.by === "draft")
      this.drafted.push(this.fight.prompts.find(({ id }) => id === event.id)?.who ?? "");
    this.recent = this.recentAfter(event);
    this.machine = step(this.machine, machineEventsOf(event, this.fight, fight));
    this.fight = fight;
    this.changed = true;
    if (isUndoable(event)) {
      this.undoable = true;
      this.played ||= event.type !== "combatant.changed";
    }

    if (event.type === "prompt.opened" && event.prompt.role !== "aside")
      must(
        !event.prompt.stack === !this.underway,
        "Only a procedure under way can ask, and then only it",
      );
    if (event.type === "procedure.ended" || event.type === "fight.ended")
      must(
        fight.interrupted.length === 0 && !this.underway === (event.type === "fight.ended"),
        "An action is still under way",
      );

    if (event.type === "procedure.began") must(!this.underway, "A procedure is already under way");
    if (event.type === "procedure.began")
      this.underway = { call: event.call, start: fight, journal: [] };
    else if (event.type === "procedure.ended") this.underway = null;
    else this.journal(event);
  }

  /** A reaction is too old to reopen once its owner has acted, or a whole round has gone by. */
  private recentAfter(event: FightEvent): Recent {
    const { recent, fight } = this;
    if (event.type === "round.began")
      return withReopenable(recent, ({ round }) => round >= fight.round);
    if (event.type === "procedure.began" && event.call.kind === "action")
      return withReopenable(recent, ({ who }) => who !== fight.active?.slot.who);
    if (event.type === "procedure.ended" && this.underway?.call.kind === "action")
      return afterAction(recent);
    if (event.type !== "prompt.answered") return recent;

    const prompt = fight.prompts.find(({ id }) => id === event.id);
    if (!prompt?.who || !canBeReopened(prompt, event)) return recent;
    const place = {
      base: this.base,
      commit: this.seq,
      index: this.folded - 1,
      after: this.feed.at(-1)?.event.id,
    };
    return withReopenable(recent, ({ who }) => who !== prompt.who, {
      prompt: prompt.id,
      who: prompt.who,
      round: fight.round,
      ...place,
    });
  }

  private journal(event: JournalEvent): void {
    if (!this.underway) return;
    const { call, start, journal } = this.underway;
    // Copied once for each commit, and not for each event: a crowd's initiative is thousands of them.
    if (journal !== this.ownJournal)
      this.underway = { call, start, journal: (this.ownJournal = [...journal]) };
    this.ownJournal?.push(event);
  }
}

type Foldable = Pick<Commit, "by" | "events"> & Partial<Pick<Commit, "at">>;

/** Throws on an event that cannot happen. An undo needs `past`: see `rewindOf`. */
export function fold(encounter: Encounter, commit: Foldable, past?: Encounter): Encounter {
  const folding = new Folding(encounter, past, commit.at);
  for (const event of commit.events) folding.apply(event);
  return folding.finish(commit.by);
}

/** The commit that an undo goes back to. */
export function rewindOf({ events }: Pick<Commit, "events">): number | undefined {
  return events[0]?.type === "undone" ? events[0].to : undefined;
}

/** `earlier` holds the states from before `base` that undos among the commits go back to. */
export function foldAll(
  base: Encounter,
  commits: readonly Foldable[],
  earlier: ReadonlyMap<number, Encounter> = new Map(),
): Encounter {
  const needed = new Set(commits.map(rewindOf));
  const states = new Map(earlier);
  let encounter = base;
  for (const commit of commits) {
    if (needed.has(encounter.seq)) states.set(encounter.seq, encounter);
    encounter = fold(encounter, commit, states.get(rewindOf(commit) ?? -1));
  }
  return encounter;
}
