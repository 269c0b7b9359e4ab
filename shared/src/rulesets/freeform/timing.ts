import {
  byInitiative,
  input,
  rollOff,
  type HoldTerms,
  type Procedure,
  type Slot,
} from "../../engine/index.ts";
import type { Action, Fight, Figure, Options, Play, Sheet } from "./sheet.ts";

export function* rollInitiative(play: Play, figures: readonly Figure[]): Procedure {
  for (const who of figures) {
    const { total } = yield* play.roll({
      who,
      label: "Initiative",
      rule: "ff.initiative",
      dice: who.sheet.initiative,
      secretDice: true,
    });
    play.setInitiative(who, total);
  }
  yield* rollOff(play, play.figures, "ff.initiative");
}

/** A number that the GM gave before the start stands for the first round. */
export function openRound(play: Play): Procedure {
  const afresh = play.options.initiative === "each-round" && play.round > 1;
  return rollInitiative(
    play,
    play.figures.filter((who) => who.initiative === null || (afresh && who.able)),
  );
}

export function slots(fight: Fight): Slot<Sheet>[] {
  return byInitiative(fight.figures).map((who) => ({ who }));
}

export const hold: HoldTerms<Sheet, Options> = {
  label: "Hold",
  rule: "ff.hold",
  hint: "Keep this turn, and step in at any point before your next.",
  lapses: (_fight, holder, next) => next?.who === holder,
};

const WHAT = [input.text("what", "What do you do?")];

export function abort(fight: Fight, who: Figure): Action {
  return {
    id: "abort",
    label: "Act now",
    rule: "ff.abort",
    cost: "your next turn",
    unavailable: fight.nextSlot(who) ? undefined : "The next turn is already given up",
    inputs: WHAT,
    run(play, choice) {
      const slot = play.nextSlot(who);
      if (slot) play.spend(slot);
      play.say`${who} gives up the next turn to act now: ${choice.text("what") || "a defence"}.`;
    },
  };
}
