import { z } from "zod";
import { Ability, besideSheet, BorneEffect } from "./abilities.ts";
import { Board, Door, Fog, gridFields, Picture, Runs, Terrain, Wall } from "./board.ts";
import {
  Answer,
  Facing,
  Fields,
  Hex,
  Id,
  Key,
  Moment,
  Pool,
  Position,
  PromptRole,
  Settings,
  Term,
  Text,
} from "./values.ts";

const AnswerRecord: z.ZodType<Answer> = Answer;

export const Until = z.object({
  at: Moment,
  /** Whose slot. */
  of: Id.optional(),
  /** Not before this round. */
  round: z.int().optional(),
  /** The slot that was under way when the condition began, which does not count. */
  except: z.string().optional(),
});
export type Until = z.infer<typeof Until>;

export const Condition = z.object({
  key: Key,
  label: z.string(),
  seenBy: z.enum(["all", "allies", "gm"]),
  rule: z.string().optional(),
  detail: Text.optional(),
  data: z.unknown().optional(),
  until: Until.optional(),
  effect: BorneEffect.optional(),
});
export type Condition = z.infer<typeof Condition>;

const CombatantFields = z.object({
  name: z.string(),
  /** The name that "Thug 3" was numbered from. */
  series: z.string().nullable(),
  side: z.string(),
  sheet: Fields,
  /** The fields of the sheet that took their defaults. */
  assumed: z.array(z.string()),
  pools: z.array(Pool),
  ...besideSheet,
  position: Position.nullable(),
  initiative: z.number().nullable(),
  tiebreak: z.number(),
  hidden: z.boolean(),
  /** Its numbers are on show to its enemies. */
  open: z.boolean(),
  /** A player may take it. */
  playable: z.boolean(),
  /** Some seat has it, whether or not any player could have taken it. */
  seated: z.boolean().optional(),
  withdrawn: z.boolean(),
  automatic: z.boolean(),
  typedDice: z.boolean(),
  /** Standing orders, by the kind of prompt that each answers. */
  orders: z.record(Key, Key),
});

export const Combatant = CombatantFields.extend({
  id: Id,
  conditions: z.array(Condition),
  /** Only fog hides it. The fold sets this and `hidden` together, from where it stands. */
  fogged: z.boolean().optional(),
});
export type Combatant = z.infer<typeof Combatant>;
export type CombatantFields = z.infer<typeof CombatantFields>;

export const SlotRef = z.object({ round: z.int(), who: Id, ordinal: z.int() });
export type SlotRef = z.infer<typeof SlotRef>;

/** An unmarked slot is still to come. A forfeit one has its upkeep, and no action. */
export const SlotMark = z.enum(["begun", "held", "forfeit", "done"]);
export type SlotMark = z.infer<typeof SlotMark>;

export const Frame = z.object({ label: z.string(), who: Id, target: Id.optional() });
export type Frame = z.infer<typeof Frame>;

export const Prompt = z.object({
  id: Id,
  kind: Key,
  role: PromptRole,
  /** With nobody named, it is the GM's. */
  who: Id.nullable(),
  args: z.unknown().optional(),
  seconds: z.int().optional(),
  /** Present when a procedure asked: what was under way, outermost first. */
  stack: z.array(Frame).optional(),
  /** It was answered for its owner, and has been opened again for them to answer. */
  reopened: z.boolean().optional(),
});
export type Prompt = z.infer<typeof Prompt>;

export const Answerer = z.enum([
  "player",
  "gm",
  "order",
  "auto",
  "only",
  "draft",
  "timer",
  "default",
]);
export type Answerer = z.infer<typeof Answerer>;

/** An ability used outside any turn. With no `who`, it is the GM's: a trap, a falling roof. */
export const FreeUse = z.object({
  who: Id.nullable(),
  ability: Ability,
  answer: AnswerRecord,
  forced: z.boolean(),
  secret: z.boolean().optional(),
});
export type FreeUse = z.infer<typeof FreeUse>;

export const Call = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("open-round") }),
  z.object({ kind: z.literal("close-round") }),
  /** The first of those that are queued. */
  z.object({ kind: z.literal("free-use"), use: FreeUse }),
  /** `chosen` is the answer that took the slot, to be played once the upkeep is done. */
  z.object({
    kind: z.literal("upkeep"),
    chosen: z.object({ answer: AnswerRecord, forced: z.boolean() }).optional(),
  }),
  z.object({ kind: z.literal("action"), answer: AnswerRecord, forced: z.boolean() }),
]);
export type Call = z.infer<typeof Call>;

export const Roll = z.object({
  who: Id.nullable(),
  label: z.string(),
  rule: z.string(),
  /** The dice as they were read, such as "3d6+2". */
  formula: z.string(),
  sides: z.array(z.int()),
  faces: z.array(z.int()),
  /** The places, among the faces, of dice that were rolled again or not kept. */
  unused: z.array(z.int()).optional(),
  /** The places of Fudge dice, whose faces 1, 2 and 3 are worth -1, 0 and +1. */
  fudge: z.array(z.int()).optional(),
  /** The terms that made up the number of dice. */
  count: z.array(Term).optional(),
  plus: z.array(Term).optional(),
  target: z.object({ label: z.string(), terms: z.array(Term) }).optional(),
  total: z.number(),
  verdict: z.string().optional(),
  success: z.boolean().optional(),
  chance: z.number().optional(),
  /** The dice themselves come from the roller's sheet. */
  secretDice: z.boolean().optional(),
  typed: z.boolean().optional(),
  /** Its dice were rolled before the fight went back, and stand. */
  kept: z.boolean().optional(),
});
export type Roll = z.infer<typeof Roll>;

/**
 * Who may read a line. "all": whoever sees everyone it names. "overt": whoever sees anyone it
 * names. "allies": whoever knows the first one it names.
 */
export const Reach = z.enum(["all", "overt", "allies", "gm"]);
export type Reach = z.infer<typeof Reach>;

export const Tone = z.enum(["round", "harm", "gm", "fault"]);
export type Tone = z.infer<typeof Tone>;

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const Phase = z.enum(["opening", "declaring", "acting", "closing"]);
export type Phase = z.infer<typeof Phase>;

const fightEvents = [
  event("fight.started", {}),
  event("fight.ended", { winner: z.string().nullable(), during: Phase }),
  event("fight.reopened", {}),
  event("clock.paused", {}),
  event("clock.resumed", {}),
  event("round.began", {}),
  event("declaring.began", {}),
  event("acting.began", {}),
  event("closing.began", {}),
  event("go-ahead.given", {}),
  /** Automatic play goes on in a later commit, so that other tables need not wait. */
  event("play.suspended", { roundsBegun: z.int() }),
  event("play.resumed", {}),
  /** While `excused`, the fight goes on although at most one side can fight. */
  event("ending.changed", { excused: z.boolean() }),
  /** With `interrupting`, a held slot is used inside that combatant's action. */
  event("slot.began", { slot: SlotRef, interrupting: Id.optional() }),
  event("slot.ended", { as: z.enum(["done", "held", "put-back"]) }),
  event("slot.spent", { slot: SlotRef }),
  event("slot.passed", { slot: SlotRef }),
  event("slot.inserted", { slot: SlotRef }),
  event("slot.moved", { slot: SlotRef, before: SlotRef.nullable(), lasting: z.boolean() }),
  event("step-in.changed", { who: Id, asked: z.boolean() }),
  event("declared", { who: Id, answer: AnswerRecord, text: Text, forced: z.boolean().optional() }),
  event("prompt.opened", { prompt: Prompt }),
  event("prompt.answered", {
    id: Id,
    answer: AnswerRecord,
    label: z.string(),
    by: Answerer,
    forced: z.boolean().optional(),
  }),
  event("prompt.dropped", { id: Id }),
  event("prompt.reopened", { id: Id }),
  /** It follows the table's setting, which no rule can read. */
  event("pausing.changed", { always: z.boolean() }),
  /** What a game keeps of the whole fight, such as a deck of cards. */
  event("remembered", { key: Key, data: z.unknown() }),
  /** It is played as soon as no other rule is under way. */
  event("ability.queued", { use: FreeUse }),
  event("procedure.began", { call: Call }),
  event("procedure.ended", { abandoned: z.string().optional() }),
  event("combatant.added", { combatant: Combatant }),
  /** `ofTable`: it follows from a change of seats or settings, and is no move of the fight. */
  event("combatant.changed", {
    who: Id,
    change: CombatantFields.partial(),
    ofTable: z.boolean().optional(),
  }),
  /** `harm` marks a wound, and `from` who dealt it. */
  event("pool.changed", {
    who: Id,
    pool: Key,
    by: z.number(),
    harm: z.boolean().optional(),
    from: Id.optional(),
  }),
  event("condition.began", { who: Id, condition: Condition }),
  event("condition.ended", { who: Id, key: Key }),
  event("moved", { who: Id, path: z.array(Hex), facing: Facing }),
  event("board.changed", { board: Board.nullable() }),
  /** Terrain that a new size leaves off the map is gone. */
  event("board.edited", {
    size: Board.pick({ width: true, height: true }).optional(),
    picture: Picture.nullable().optional(),
    diagonal: gridFields.diagonal,
    gridHidden: gridFields.gridHidden,
    fog: Fog.nullable().optional(),
  }),
  /** Those at the places `erased` go, and then those `drawn` are added. */
  event("walls.changed", { erased: z.array(z.int()), drawn: z.array(Wall) }),
  event("doors.changed", { erased: z.array(z.int()), drawn: z.array(Door) }),
  event("door.changed", { index: z.int(), state: Door.shape.state }),
  /** The rows that changed, as they now are. */
  event("fog.painted", { rows: z.array(z.object({ row: z.int().min(0), revealed: Runs })) }),
  event("terrain.painted", { hexes: z.array(Hex), terrain: Terrain.nullable() }),
  event("options.changed", { options: Fields }),
] as const;

const storyEvents = [
  /** `prompt` is the one whose answer it tells. */
  event("noted", {
    id: Id,
    text: Text,
    reach: Reach,
    tone: Tone.optional(),
    prompt: Id.optional(),
  }),
  event("rolled", { id: Id, roll: Roll, reach: Reach }),
  event("tallied", { who: Id, what: z.string(), worked: z.boolean() }),
] as const;

export const Draft = z.object({ round: z.int(), answer: AnswerRecord, confirm: z.boolean() });
export type Draft = z.infer<typeof Draft>;

export const ChatMessage = z.object({
  id: Id,
  /** The speaker's name as it then was. */
  from: z.string(),
  text: z.string(),
  roll: Roll.optional(),
  /** Only these read it: seats, and "gm" for every GM. `label` names whom it was said to. */
  whisper: z.object({ readers: z.array(z.string()), label: z.string() }).optional(),
});
export type ChatMessage = z.infer<typeof ChatMessage>;

/** What a player has asked of the GM. */
export const Petition = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("undo"), id: Id, seat: Id, reason: z.string(), to: z.int() }),
  z.object({ kind: z.literal("reopen"), id: Id, seat: Id, prompt: Id }),
  z.object({
    kind: z.literal("character"),
    id: Id,
    seat: Id,
    name: z.string(),
    sheet: Fields,
    ...besideSheet,
    replaces: Id.optional(),
    pools: z.record(Key, z.number()).optional(),
    /** The character as it was when the edit was made, so that only what differs is applied. */
    base: z.object({ name: z.string(), sheet: Fields }).optional(),
  }),
]);
export type Petition = z.infer<typeof Petition>;

const tableEvents = [
  event("encounter.created", { ruleset: Key, name: z.string() }),
  event("encounter.renamed", { name: z.string() }),
  event("settings.changed", { change: Settings.partial() }),
  event("seat.joined", { seat: Id, name: z.string() }),
  event("seat.promoted", { seat: Id, gm: z.boolean() }),
  event("seat.removed", { seat: Id }),
  event("seat.assigned", { who: Id, seat: Id.nullable() }),
  event("draft.changed", { who: Id, draft: Draft.nullable() }),
  event("chat.said", { message: ChatMessage }),
  event("petition.made", { petition: Petition }),
  event("petition.closed", { id: Id }),
] as const;

/** Dice that were taken back. `action` counts the actions that must end before they come up again. */
export const KeptRoll = Roll.pick({ who: true, rule: true, sides: true, faces: true }).extend({
  action: z.int().min(0),
});
export type KeptRoll = z.infer<typeof KeptRoll>;

const DiceKept = event("dice.kept", { rolls: z.array(KeptRoll) });
const Undone = event("undone", { to: z.int().min(1) });

export const Event = z.discriminatedUnion("type", [
  ...fightEvents,
  ...storyEvents,
  ...tableEvents,
  Undone,
  DiceKept,
]);
export type Event = z.infer<typeof Event>;

/** What changes the fight. */
export type FightEvent = z.infer<(typeof fightEvents)[number]>;
/** What is told, and changes nothing. */
export type StoryEvent = z.infer<(typeof storyEvents)[number]>;
/** What an undo leaves alone. */
export type TableEvent = z.infer<(typeof tableEvents)[number]>;
const TABLE_EVENTS = new Set<string>(tableEvents.map(({ shape }) => shape.type.value));
export function isTableEvent(event: Event): event is TableEvent {
  return TABLE_EVENTS.has(event.type);
}

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
