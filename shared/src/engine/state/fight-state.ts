import type {
  Answer,
  Board,
  Combatant,
  Fields,
  Hex,
  Id,
  Phase,
  Prompt,
  SlotMark,
  SlotRef,
  Text,
} from "../../protocol/index.ts";

export interface Hold {
  readonly slot: SlotRef;
  /** Its holder wants to step in at the next legal moment. */
  readonly asked: boolean;
}

export interface SlotMove {
  readonly slot: SlotRef;
  readonly before: SlotRef | null;
  readonly lasting: boolean;
}

/** The machine's context: plain data, and all that a rule may read. */
export interface FightState {
  readonly options: Fields;
  /** In order of joining. None is ever removed, so an index stays good. */
  readonly combatants: readonly Combatant[];
  readonly board: Board | null;
  readonly lastMove: { readonly combatant: Id; readonly path: Hex[] } | null;

  readonly round: number;
  readonly declarations: Readonly<Record<Id, { answer: Answer; text: Text }>>;
  readonly marks: readonly (SlotRef & { readonly mark: SlotMark })[];
  readonly active: { readonly slot: SlotRef; readonly held: boolean } | null;
  readonly holds: readonly Hold[];
  readonly inserted: readonly SlotRef[];
  readonly moves: readonly SlotMove[];

  readonly prompts: readonly Prompt[];
  readonly goAhead: boolean;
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
  holds: [],
  inserted: [],
  moves: [],
  prompts: [],
  goAhead: false,
  excused: false,
  ending: null,
};

export function slotKey({ round, who, ordinal }: SlotRef): string {
  return `${round}:${who}:${ordinal}`;
}

export function sameSlot(a: SlotRef, b: SlotRef): boolean {
  return a.who === b.who && a.ordinal === b.ordinal && a.round === b.round;
}

export function markOf({ marks }: FightState, slot: SlotRef): SlotMark | undefined {
  return marks.findLast((marked) => sameSlot(marked, slot))?.mark;
}

export function combatantIn(state: FightState, id: string): Combatant | undefined {
  return state.combatants.find((combatant) => combatant.id === id);
}
