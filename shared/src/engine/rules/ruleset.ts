import type { z } from "zod";
import type {
  AbilityInput,
  Answer,
  Board,
  GridKind,
  Hex,
  Recruit,
  RuleInfo,
  SlotRef,
  Stat,
  Text,
} from "../../protocol/index.ts";
import type { AbilityRules } from "./ability-rules.ts";
import type { Choice } from "./choice.ts";
import type { ConditionKind } from "./conditions.ts";
import type { Fight } from "./fight.ts";
import type { Figure } from "./figure.ts";
import type { HandRoll } from "./hand-roll.ts";
import type { Option } from "./option.ts";
import type { Play } from "./play.ts";
import type { Procedure } from "./recorder.ts";
import type { Limit, RuleNumber } from "./rule-number.ts";

/** The summary holds each of its numbers as `${RETREAT.inText}`, and so always states the value in force. */
export function rule(id: string, origin: RuleInfo["origin"], summary: string): RuleInfo {
  return { id, origin, summary };
}

export interface PoolSpec {
  readonly key: string;
  readonly label: string;
  readonly max: number;
  /** `max`, if left out. */
  readonly start?: number;
  /** It starts at 0 and more of it is better, as with temporary hit points. Any other that starts at 0 counts wounds. */
  readonly spare?: boolean;
  /** So much of it is never spent on abilities unless a person chooses to. */
  readonly reserve?: number;
  /** The key of a pool whose losses come off this one first, when the GM takes them off by hand. */
  readonly absorbs?: string;
  /** Harm stops here. If left out: 0 for a pool that starts at 0 and counts up, and otherwise nowhere. */
  readonly min?: number;
  /** Its value is always a multiple of this: 1, if left out. */
  readonly step?: number;
}

/** One of a figure's chances to act in this round. */
export interface Slot<Sheet = unknown> {
  readonly who: Figure<Sheet>;
  /** Tells a figure's slots apart: 0 if left out. */
  readonly ordinal?: number;
  /** Neighbours with the same `group` stand under one heading, which everyone reads. */
  readonly group?: string;
  readonly heading?: string;
  /** Shown beside it: a card, a count. */
  readonly note?: Text | string;
  /** Its group is prompted together, and the first to answer goes first. */
  readonly anyOrder?: boolean;
}

/** A slot that is being used. */
export interface Turn<Sheet = unknown> {
  readonly who: Figure<Sheet>;
  readonly slot: SlotRef;
  /** It was held, and is being used later. */
  readonly held: boolean;
  /** The GM added it, so the game's `slots` does not know it. */
  readonly extra: boolean;
  readonly interrupting?: Figure<Sheet>;
}

/** An attack that has been declared and not yet rolled. */
export interface Threat<Sheet = unknown> {
  readonly attacker: Figure<Sheet>;
  readonly targets: readonly Figure<Sheet>[];
  /** The game's own word for what is coming, as its rule gave it to `interruptions`. */
  readonly kind: string;
}

export interface Action<Sheet = unknown, Options = unknown> extends Option<Sheet> {
  /** A generator if it rolls or asks; otherwise a plain function. */
  run(play: Play<Sheet, Options>, choice: Choice<Sheet>): Procedure | void;
}

/** A kind of prompt that a game's procedures ask. `Args` is plain data, and goes in the log. */
export interface Question<Sheet = unknown, Options = unknown, Args = unknown> {
  readonly kind: string;
  /** Its name in the list of standing orders. */
  readonly label: string;
  readonly role: "choice" | "reaction" | "interrupt";
  title(fight: Fight<Sheet, Options>, who: Figure<Sheet>, args: Args): Text | string;
  /** At least one can always be taken. If only one can, and it has no inputs, nobody is asked. */
  options(fight: Fight<Sheet, Options>, who: Figure<Sheet>, args: Args): readonly Option<Sheet>[];
  /** The automatic player's answers, best first. It takes the first allowed, or else the default. */
  tactics?(fight: Fight<Sheet, Options>, who: Figure<Sheet>, args: Args): Iterable<Answer>;
  readonly orders?: readonly StandingOrder<Sheet, Options, Args>[];
}

export interface StandingOrder<Sheet = unknown, Options = unknown, Args = unknown> {
  readonly id: string;
  readonly label: string;
  /** The first of these that is allowed is taken; if none is, the default. */
  answers(fight: Fight<Sheet, Options>, who: Figure<Sheet>, args: Args): Iterable<Answer>;
}

/** A game in which everyone says what they will do before anyone acts. */
export interface Declaring<Sheet = unknown, Options = unknown> {
  order(fight: Fight<Sheet, Options>): readonly Figure<Sheet>[];
  options(fight: Fight<Sheet, Options>, who: Figure<Sheet>): readonly Option<Sheet>[];
  tactics(fight: Fight<Sheet, Options>, who: Figure<Sheet>): Iterable<Answer>;
  /** Records what follows from the declaration, and returns it in words, for all to hear. */
  declare(play: Play<Sheet, Options>, who: Figure<Sheet>, choice: Choice<Sheet>): Text | string;
}

/** The game's terms for keeping a slot. The engine adds the option, with the id "hold". */
export interface HoldTerms<Sheet = unknown, Options = unknown> {
  readonly label: string;
  readonly rule: string;
  readonly hint?: string;
  refuse?(fight: Fight<Sheet, Options>, turn: Turn<Sheet>): string | undefined;
  /** Asked between slots. `next` is undefined at the round's end. The holder gets a last call. */
  lapses(
    fight: Fight<Sheet, Options>,
    holder: Figure<Sheet>,
    next: Slot<Sheet> | undefined,
  ): boolean;
  /** Whether an enemy holder is offered this interrupt: always, if left out. */
  interrupts?(fight: Fight<Sheet, Options>, holder: Figure<Sheet>, threat: Threat<Sheet>): boolean;
  /** Whether a holder who steps in against an action goes first. If not, it goes straight after. */
  contest?(
    this: void,
    play: Play<Sheet, Options>,
    holder: Figure<Sheet>,
    threat: Threat<Sheet>,
  ): Procedure<boolean>;
  began?(play: Play<Sheet, Options>, turn: Turn<Sheet>): void;
}

export interface Sample {
  readonly options?: Record<string, unknown>;
  /** A row a string and a hex a character, spaces aside: . open, # wall, c cover, C heavy, ~ rough. */
  readonly map?: readonly string[];
  /** The map's walls and doors. With `fog`, it begins covered but for what the party can see. */
  readonly layout?: Pick<Board, "grid" | "walls" | "doors" | "fog">;
  readonly cast: readonly (Omit<Recruit, "abilities"> & {
    readonly abilities?: readonly AbilityInput[];
  })[];
}

/** Reads one character from another program's file. */
export interface SheetReader {
  readonly format: string;
  readonly extensions: readonly string[];
  /** A string says why not; undefined, that the file is of another format. */
  read(
    json: unknown,
  ):
    | { name?: string; sheet: unknown; notes: string[]; abilities?: AbilityInput[] }
    | string
    | undefined;
}

/** A game. Every function here must be pure, and give the same for the same state. */
export interface Ruleset<Sheet = unknown, Options = unknown> {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly words: { readonly round: string; readonly hex: string };
  readonly rules: readonly RuleInfo[];
  /** Both must parse `{}`, and parse their own output to the same. */
  readonly sheet: z.ZodType<Sheet>;
  readonly options: z.ZodType<Options>;
  readonly conditions: readonly ConditionKind<unknown>[];
  readonly questions: readonly Question<Sheet, Options>[];
  readonly sample: Sample;
  readonly readers?: readonly SheetReader[];
  readonly abilities?: AbilityRules<Sheet, Options>;
  /** Every number that its rules use. */
  readonly numbers?: readonly RuleNumber[];
  readonly limits?: readonly Limit[];
  readonly handRoll?: HandRoll<Options>;
  /** The grids that its arcs suit: hexes, if left out. On another, the GM is told that they are approximate. */
  readonly grids?: readonly GridKind[];
  /** Its story tells everyone how much each wound did, so a player's summary may add that up. */
  readonly tellsDamage?: boolean;

  pools(sheet: Sheet, options: Options): readonly PoolSpec[];
  derived?(sheet: Sheet, options: Options): readonly Stat[];
  /** This, `vitality`, `left` and `zone` are cached for each state of the figure, so they read no other. */
  able(figure: Figure<Sheet>): boolean;
  /** From 1, unhurt, to 0. */
  vitality(figure: Figure<Sheet>): number;
  left?(figure: Figure<Sheet>, options: Options): readonly Stat[];

  zone?(figure: Figure<Sheet>): readonly Hex[];

  /** Initiative and the like. It runs for round 1 too. */
  openRound?(play: Play<Sheet, Options>): Procedure;
  /** For one who arrives after the round has opened. It may roll, and asks nothing. */
  join?(play: Play<Sheet, Options>, who: Figure<Sheet>): Procedure;
  readonly declaring?: Declaring<Sheet, Options>;
  /** The whole round in order, spent slots included. Asked afresh after every change. */
  slots(fight: Fight<Sheet, Options>): readonly Slot<Sheet>[];
  /** Once for each slot, as its place comes: even if it was given up, or its figure is down. */
  upkeep?(play: Play<Sheet, Options>, turn: Turn<Sheet>): Procedure;
  /** The engine adds "hold", "improvise" (a free-form action) and "skip". */
  actions(fight: Fight<Sheet, Options>, turn: Turn<Sheet>): readonly Action<Sheet, Options>[];
  /** The automatic player's actions, best first. It takes the first allowed, or else the default. */
  tactics(fight: Fight<Sheet, Options>, turn: Turn<Sheet>): Iterable<Answer>;
  /** Ahead of every action, "improvise" and "skip" included. */
  beforeAction?(play: Play<Sheet, Options>, turn: Turn<Sheet>, choice: Choice<Sheet>): void;
  /** After every action, while its slot is still under way. */
  afterAction?(play: Play<Sheet, Options>, turn: Turn<Sheet>): Procedure;
  /** When a slot ends, used or not. */
  afterSlot?(play: Play<Sheet, Options>, turn: Turn<Sheet>): void;
  closeRound?(play: Play<Sheet, Options>): Procedure;
  /** Ends and begins what follows from the state. It runs after every action and every GM's edit. */
  settle?(play: Play<Sheet, Options>): void;

  readonly hold?: HoldTerms<Sheet, Options>;
  /**
   * What can be done at any moment, asking nothing. With a `threat`: those worth offering to its
   * target before the dice.
   */
  anytime?(
    fight: Fight<Sheet, Options>,
    who: Figure<Sheet>,
    threat?: Threat<Sheet>,
  ): readonly Action<Sheet, Options>[];
  /** The automatic player before the dice: "step-in", "wait" or an any-time action. It steps in, if left out. */
  windowTactics?(
    fight: Fight<Sheet, Options>,
    who: Figure<Sheet>,
    threat: Threat<Sheet>,
  ): Iterable<Answer>;
}
