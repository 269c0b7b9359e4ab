import type {
  Answer,
  Board,
  Combatant,
  Fields,
  FreeUse,
  Hex,
  Id,
  Phase,
  Prompt,
  SlotMark,
  SlotRef,
  Text,
} from "../../protocol/index.ts";
import { cached } from "../cached.ts";

export interface Hold {
  readonly slot: SlotRef;
  /** Its holder wants to step in at the next legal moment. */
  readonly asked: boolean;
}

export interface Reordering {
  readonly slot: SlotRef;
  readonly before: SlotRef | null;
  readonly lasting: boolean;
}

export interface ActiveSlot {
  readonly slot: SlotRef;
  readonly held: boolean;
  /** Whose action its holder has stepped in ahead of. */
  readonly interrupting?: Id;
}

/** Plain data, and all that a rule may read. */
export interface FightState {
  readonly options: Fields;
  /** In order of joining. None is ever removed, so an index stays good. */
  readonly combatants: readonly Combatant[];
  readonly board: Board | null;
  readonly lastMove: { readonly combatant: Id; readonly path: Hex[] } | null;

  readonly round: number;
  readonly declarations: Readonly<Record<Id, { answer: Answer; text: Text; forced?: boolean }>>;
  readonly marks: readonly (SlotRef & { readonly mark: SlotMark })[];
  readonly active: ActiveSlot | null;
  /** What each holder who is now stepping in has put aside, outermost first. */
  readonly interrupted: readonly (ActiveSlot | null)[];
  readonly holds: readonly Hold[];
  readonly inserted: readonly SlotRef[];
  readonly reorderings: readonly Reordering[];

  readonly prompts: readonly Prompt[];
  /** Abilities used outside a turn, which wait for the rule under way to end. */
  readonly queued: readonly FreeUse[];
  /** The options that each has taken in this round. They are counted only while a house rule limits any. */
  readonly taken: Readonly<Record<Id, readonly { kind: string; option: string }[]>>;
  readonly alwaysPause: boolean;
  readonly remembered: Readonly<Record<string, unknown>>;
  readonly goAhead: boolean;
  /** A long stretch of automatic play has stopped for other tables' sake, having begun so many rounds. */
  readonly suspended: { readonly roundsBegun: number } | null;
  readonly excused: boolean;
  readonly ending: { readonly winner: string | null; readonly during: Phase } | null;
}

export const EMPTY_FIGHT: FightState = {
  options: {},
  combatants: [],
  board: null,
  lastMove: null,
  round: 0,
  declarations: {},
  marks: [],
  active: null,
  interrupted: [],
  holds: [],
  inserted: [],
  reorderings: [],
  prompts: [],
  queued: [],
  taken: {},
  alwaysPause: false,
  remembered: {},
  goAhead: false,
  suspended: null,
  excused: false,
  ending: null,
};

export function slotKey({ round, who, ordinal }: SlotRef): string {
  return `${round}:${who}:${ordinal}`;
}

export function sameSlot(a: SlotRef, b: SlotRef): boolean {
  return a.who === b.who && a.ordinal === b.ordinal && a.round === b.round;
}

const marksBySlot = cached(
  (marks: FightState["marks"]) => new Map(marks.map((marked) => [slotKey(marked), marked.mark])),
);

export function markOf({ marks }: FightState, slot: SlotRef): SlotMark | undefined {
  if (marks.length < 30) return marks.findLast((marked) => sameSlot(marked, slot))?.mark;
  // A crowd's order asks this of every slot.
  return marksBySlot(marks).get(slotKey(slot));
}

export function combatantIn(state: FightState, id: string): Combatant | undefined {
  return state.combatants.find((combatant) => combatant.id === id);
}

export function isHeld(state: FightState, slot: SlotRef): boolean {
  return state.holds.some((hold) => sameSlot(hold.slot, slot));
}

/** The slot whose procedure is under way, whoever has stepped in since. */
export function outermostSlot({ active, interrupted }: FightState): ActiveSlot | null {
  return interrupted.length > 0 ? (interrupted[0] ?? null) : active;
}

/** The fold refuses what no command could have done. */
export function must(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}
