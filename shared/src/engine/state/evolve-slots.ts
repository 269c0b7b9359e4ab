import type { EventOf, SlotMark, SlotRef } from "../../protocol/index.ts";
import { amended } from "./amend.ts";
import { markOf, sameSlot, type FightState, type SlotMove } from "./fight-state.ts";

function marked(state: FightState, slot: SlotRef, mark: SlotMark): FightState {
  const { round, who, ordinal } = slot;
  const marks = state.marks.filter((old) => !sameSlot(old, slot));
  marks.push({ round, who, ordinal, mark });
  return amended(state, {
    marks,
    holds: state.holds.length
      ? state.holds.filter((hold) => !sameSlot(hold.slot, slot))
      : state.holds,
  });
}

function isHeld(state: FightState, slot: SlotRef): boolean {
  return state.holds.some((hold) => sameSlot(hold.slot, slot));
}

export function beginRound(state: FightState): FightState {
  const round = state.round + 1;
  // A slot of this round may have been given up during the last.
  const marks = state.marks.filter((marked) => marked.round >= round);
  return amended(state, {
    round,
    marks,
    declarations: {},
    inserted: [],
    moves: state.moves.filter((move) => move.lasting),
    goAhead: false,
  });
}

export function beginSlot(state: FightState, slot: SlotRef): FightState {
  const mark = markOf(state, slot);
  if (mark === "done") throw new Error("That slot is already spent");
  return amended(marked(state, slot, mark === "forfeit" ? "done" : "begun"), {
    active: { slot, held: isHeld(state, slot) },
    goAhead: false,
  });
}

export function endSlot(state: FightState, as: EventOf<"slot.ended">["as"]): FightState {
  if (!state.active) throw new Error("No slot is under way");
  const { slot, held } = state.active;
  if (as === "done") return amended(marked(state, slot, "done"), { active: null });
  if (as === "put-back" && !held) return amended(state, { active: null });
  const next = marked(state, slot, "held");
  return amended(next, { active: null, holds: [...next.holds, { slot, asked: false }] });
}

/** A slot spent ahead of its place still has its upkeep when that place comes. */
export function spendSlot(state: FightState, slot: SlotRef): FightState {
  const mark = markOf(state, slot);
  const ahead = mark === "forfeit" || (mark === undefined && !isHeld(state, slot));
  return marked(state, slot, ahead ? "forfeit" : "done");
}

export function passSlot(state: FightState, slot: SlotRef): FightState {
  return marked(state, slot, "done");
}

export function moveSlot(state: FightState, { slot, before, lasting }: SlotMove): FightState {
  return amended(state, { moves: [...state.moves, { slot, before, lasting }] });
}
