import { problem, type Command, type Problem, type ServerCommand } from "../../protocol/index.ts";
import { isProblem } from "../rules/menu.ts";
import type { MachineEvent } from "../state/machine-events.ts";
import { refusalOf } from "../state/stepping.ts";
import type { Referee } from "../timing/referee.ts";
import { ownFigure, type Author } from "./sender.ts";

type Type = (Command | ServerCommand)["type"];

/** Taken in every state. */
const ALWAYS: MachineEvent = { type: "fight.edited" };
/** Taken at any point of a running fight. */
const RUNNING: MachineEvent = { type: "flow.changed" };
const ANSWER: MachineEvent = { type: "prompt.closed", leaves: "nobody" };

/** The event that the machine must be able to take, for each command to be legal now. */
const NEEDS: Record<Type, MachineEvent> = {
  start: { type: "fight.started" },
  end: { type: "fight.ended" },
  reopen: { type: "fight.reopened", leaves: "acting" },
  pause: { type: "clock.paused" },
  resume: { type: "clock.resumed" },
  abandon: { type: "procedure.ended" },
  draft: { type: "declared" },
  stepIn: { type: "stepIn.changed", leaves: "asked" },

  answer: ANSWER,
  next: ANSWER,
  timeout: ANSWER,
  autoplay: ANSWER,

  anytime: RUNNING,
  carryOn: RUNNING,
  skip: RUNNING,
  reorder: RUNNING,
  insert: RUNNING,
  ask: RUNNING,
  useAbility: RUNNING,

  undo: ALWAYS,
  reopenPrompt: ALWAYS,
  askReopen: ALWAYS,
  add: ALWAYS,
  edit: ALWAYS,
  giveAbilities: ALWAYS,
  hide: ALWAYS,
  reveal: ALWAYS,
  withdraw: ALWAYS,
  restore: ALWAYS,
  adjust: ALWAYS,
  addCondition: ALWAYS,
  removeCondition: ALWAYS,
  freeAction: ALWAYS,
  roll: ALWAYS,
  options: ALWAYS,
  orders: ALWAYS,
  board: ALWAYS,
  layout: ALWAYS,
  walls: ALWAYS,
  door: ALWAYS,
  fog: ALWAYS,
  paintFog: ALWAYS,
  paint: ALWAYS,
  picture: ALWAYS,
  place: ALWAYS,
  arrange: ALWAYS,
  settings: ALWAYS,
  rename: ALWAYS,
  join: ALWAYS,
  claim: ALWAYS,
  release: ALWAYS,
  assign: ALWAYS,
  promote: ALWAYS,
  removeSeat: ALWAYS,
  chat: ALWAYS,
  askUndo: ALWAYS,
  proposeCharacter: ALWAYS,
  acceptCharacter: ALWAYS,
  dismiss: ALWAYS,
};

/** A pause stops these for players and timers, and not for the GM. */
const STOPPED_BY_PAUSE = new Set<Type>(["answer", "timeout", "stepIn", "anytime", "door"]);

export const PROMPT_CLOSED = problem("stale", "That prompt is no longer open");

export function untimely(referee: Referee, event: MachineEvent): Problem | undefined {
  const refusal = refusalOf(referee.folding.machine, event);
  return refusal === undefined ? undefined : problem("untimely", refusal);
}

/** Why the command cannot be sent now, before any handler reads it. */
export function whyNotNow(
  referee: Referee,
  command: Command | ServerCommand,
  author: Author,
): Problem | undefined {
  const { type } = command;
  if (NEEDS[type] !== ALWAYS) {
    // What it names is looked at first, or the refusal would tell of a hidden figure's hold.
    const named =
      "combatant" in command && command.combatant
        ? ownFigure(referee, command.combatant, author)
        : undefined;
    if (isProblem(named)) return named;
    const prompt = "prompt" in command ? command.prompt : undefined;
    if (prompt && !referee.state.prompts.some(({ id }) => id === prompt)) return PROMPT_CLOSED;
  }
  const isStopped = STOPPED_BY_PAUSE.has(type) && !author.gm && referee.timing.paused;
  return untimely(referee, isStopped ? { type: "clock.ran" } : NEEDS[type]);
}
