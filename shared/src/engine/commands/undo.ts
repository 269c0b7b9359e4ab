import {
  isTableEvent,
  problem,
  type Command,
  type Event,
  type Problem,
  type ServerCommand,
} from "../../protocol/index.ts";
import { text } from "../rules/text.ts";
import type { Battle, Encounter } from "../state/encounter.ts";
import { takenBack, type Reopenable } from "../state/recent.ts";
import type { Referee } from "../timing/referee.ts";
import { followTable } from "./handing-over.ts";
import { revisitPetitions, TOO_OLD } from "./petitions.ts";
import type { Handlers } from "./sender.ts";

function target(
  { seq, battle }: Pick<Encounter, "seq" | "battle">,
  to = battle.lastUndoable - 1,
): number | undefined {
  return to >= 1 && to < seq ? to : undefined;
}

/** The commit whose state `decide` needs as `past`, if the command goes back and can be made. */
export function undoTarget(
  encounter: Encounter,
  command: Command | ServerCommand,
): number | undefined {
  return command.type === "undo"
    ? target(encounter, command.to)
    : reopened(encounter.battle, command)?.base;
}

/** The commit whose events `decide` needs as `pastEvents`, if the command reopens a prompt. */
export function reopenedIn(
  encounter: Encounter,
  command: Command | ServerCommand,
): number | undefined {
  return reopened(encounter.battle, command)?.commit;
}

function reopened({ recent }: Battle, command: Command | ServerCommand): Reopenable | undefined {
  return command.type === "reopenPrompt"
    ? recent.reopenable.find(({ prompt }) => prompt === command.prompt)
    : undefined;
}

/** Goes back to just after commit `to` and then these events, and keeps the dice since if asked. */
function goBack(
  referee: Referee,
  to: number,
  then: readonly Event[],
  keepDice: boolean,
): Problem | void {
  const { folding, timing: was, state: undone } = referee;
  const later = folding.recent;
  referee.record({ type: "undone", to });
  // An undo leaves the table alone, so its events are in force already.
  for (const event of then)
    if (event.type !== "undone" && !isTableEvent(event)) referee.record(event);
  referee.markLooked();

  const rolls = keepDice ? takenBack(later, folding.recent) : [];
  if (!rolls)
    return problem("untimely", "Too much has been rolled since then for the dice to be kept");
  if (keepDice) referee.record({ type: "dice.kept", rolls });
  if (folding.past) {
    followTable(referee, folding.past.table);
    revisitPetitions(referee, folding.past, undone);
  }
  // A GM who pauses to sort something out does not expect the undo to set the clock going.
  const { status, paused } = referee.timing;
  if (status === "running" && was.status === "running" && paused !== was.paused)
    referee.record({ type: was.paused ? "clock.paused" : "clock.resumed" });
}

export const undoCommands: Handlers<"undo" | "reopenPrompt"> = {
  undo(referee, command) {
    const { folding } = referee;
    const to = target({ seq: folding.seq - 1, battle: folding.before }, command.to);
    if (to === undefined) {
      return problem(
        "untimely",
        command.to === undefined
          ? "There is nothing to undo"
          : `There is no earlier commit ${command.to}`,
      );
    }
    return goBack(referee, to, [], command.keepDice ?? false);
  },

  reopenPrompt(referee, command) {
    const late = reopened(referee.folding.before, command);
    if (!late) return TOO_OLD;
    if (!referee.pastEvents) throw new Error(`Reopening needs the events of commit ${late.commit}`);
    const refusal = goBack(referee, late.base, referee.pastEvents.slice(0, late.index), true);
    if (refusal) return refusal;
    referee.record({ type: "prompt.reopened", id: late.prompt });
    const line = text`The GM goes back, for ${referee.play.figure(late.who)} to react. Dice already rolled stand.`;
    referee.play.tell(line, "all", "gm");
  },
};
