import { problem, type Problem } from "../../protocol/index.ts";
import { isProblem } from "../rules/menu.ts";
import { extraSlot, isToCome, type Place } from "../rules/order.ts";
import { text } from "../rules/text.ts";
import { sameSlot, slotKey } from "../state/fight-state.ts";
import { endFight } from "../timing/ending.ts";
import type { Referee } from "../timing/referee.ts";
import { abandon, startRound } from "../timing/runner.ts";
import { endSlot, lapse } from "../timing/turns.ts";
import { ownFigure, type Handlers } from "./sender.ts";

function placeOf(referee: Referee, key: string): Place | Problem {
  const place = referee.play.order().find(({ slot }) => slotKey(slot) === key);
  return place ?? problem("stale", "That slot is not in this round");
}

export const flowCommands: Handlers<
  | "start"
  | "pause"
  | "resume"
  | "end"
  | "reopen"
  | "abandon"
  | "skip"
  | "reorder"
  | "insert"
  | "carryOn"
> = {
  start(referee) {
    if (referee.play.figures.length === 0)
      return problem("untimely", "Add a combatant before starting");
    referee.record({ type: "fight.started" });
    startRound(referee);
  },

  carryOn: ({ state }) =>
    state.suspended ? undefined : problem("stale", "There is no automatic play to carry on"),

  pause: (referee) => referee.record({ type: "clock.paused" }),
  resume: (referee) => referee.record({ type: "clock.resumed" }),
  end: (referee) => endFight(referee),

  reopen(referee) {
    referee.record({ type: "fight.reopened" });
    referee.play.tell(["The fight goes on."], "all", "gm");
  },

  abandon(referee) {
    referee.play.tell(["The GM stopped the action."], "gm", "gm");
    abandon(referee, "The GM stopped it");
  },

  skip(referee, { slot }) {
    const place = placeOf(referee, slot);
    if (isProblem(place)) return place;
    if (place.mark === "held") return lapse(referee, place.slot);
    const { active, interrupted } = referee.state;
    const isActive = [active, ...interrupted].some(
      (turn) => turn && sameSlot(turn.slot, place.slot),
    );
    if (!isActive && (place.mark === "done" || place.mark === "forfeit")) {
      return problem("stale", "That slot is already spent");
    }
    referee.play.tell(text`The GM skips ${place.who}.`, "all", "gm");
    if (isActive && referee.folding.underway) abandon(referee, "The GM skipped the turn");
    referee.play.spend(place.slot);
  },

  reorder(referee, { slot, before, lasting = false }) {
    const moved = placeOf(referee, slot);
    const ahead = before === null ? null : placeOf(referee, before);
    if (isProblem(moved)) return moved;
    if (isProblem(ahead)) return ahead;
    if (moved === ahead) return problem("illegal", "A slot cannot go before itself");
    referee.record({ type: "slot.moved", slot: moved.slot, before: ahead?.slot ?? null, lasting });
    referee.play.tell(text`The GM moves ${moved.who} in the order.`, "all", "gm");

    // Whoever has yet to choose gives way, if the move has put another ahead of them.
    const { active } = referee.state;
    if (!active || active.held || referee.folding.underway) return;
    const first = referee.play.order().find(isToCome)?.slot ?? active.slot;
    const involved = sameSlot(moved.slot, active.slot) || sameSlot(moved.slot, first);
    if (involved && !sameSlot(first, active.slot)) endSlot(referee, "put-back");
  },

  insert(referee, { combatant }, author) {
    const who = ownFigure(referee, combatant, author);
    if (isProblem(who)) return who;
    if (!who.able) return problem("illegal", `${who.name} cannot act`);
    const { active } = referee.state;
    const slot = extraSlot(referee.state, who.id);
    const next = referee.play
      .order()
      .find((place) => isToCome(place) && !(active && sameSlot(place.slot, active.slot)));
    referee.record({ type: "slot.inserted", slot });
    referee.record({ type: "slot.moved", slot, before: next?.slot ?? null, lasting: false });
    referee.play.tell(text`The GM gives ${who} one more turn.`, "all", "gm");
  },
};
