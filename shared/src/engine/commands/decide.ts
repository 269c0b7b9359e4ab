import {
  PLAYER_COMMANDS,
  problem,
  type Command,
  type Event,
  type Problem,
  type ServerCommand,
} from "../../protocol/index.ts";
import type { Randomness } from "../dice/randomness.ts";
import { isProblem } from "../rules/menu.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Scene } from "../rules/scene.ts";
import type { Encounter } from "../state/encounter.ts";
import { advance } from "../timing/advance.ts";
import { Referee } from "../timing/referee.ts";
import { abilityCommands } from "./abilities.ts";
import { answeringCommands } from "./answering.ts";
import { castCommands } from "./cast.ts";
import { chatCommands } from "./chat.ts";
import { flowCommands } from "./flow.ts";
import { fogCommands } from "./fog.ts";
import { whyNotNow } from "./legality.ts";
import { mapCommands } from "./mapping.ts";
import { petitionCommands } from "./petitions.ts";
import { rulingCommands } from "./rulings.ts";
import { seatCommands } from "./seating.ts";
import type { Author, Handlers, Sender } from "./sender.ts";
import { undoCommands } from "./undo.ts";
import { wallCommands } from "./walls.ts";

type AnyCommand = Command | ServerCommand;
type Type = AnyCommand["type"];

export type Decision =
  /** `next` is the fold of `events`. `faults` are what rules threw, for the host's log. */
  | { ok: true; events: Event[]; next: Encounter; faults: unknown[] }
  | { ok: false; problem: Problem };

interface Circumstances {
  readonly sender: Sender;
  readonly randomness: Randomness;
  /** The time that the commit will bear. It decides nothing. */
  readonly at?: number;
  /** An undo needs it: see `undoTarget`. */
  readonly past?: Encounter;
  /** Reopening a prompt needs these too: see `reopenedIn`. */
  readonly pastEvents?: readonly Event[];
  /** The encounter's projector's, so that deciding and showing share what the rules work out. */
  readonly scene?: Scene;
  /** Asked between steps of automatic play. If it says so, the rest is left to a `carryOn` command. */
  readonly shouldYield?: () => boolean;
}

const HANDLERS: Handlers<Type> = {
  ...flowCommands,
  ...answeringCommands,
  ...castCommands,
  ...rulingCommands,
  ...mapCommands,
  ...wallCommands,
  ...fogCommands,
  ...seatCommands,
  ...chatCommands,
  ...abilityCommands,
  ...petitionCommands,
  ...undoCommands,
};

const FOR_PLAYERS = new Set<Type>(PLAYER_COMMANDS);
const FOR_THE_SERVER = new Set<Type>(["join", "timeout", "carryOn"]);

/** These move nothing themselves, and yet may let the fight go on. */
const UNBLOCKING = new Set<Type>(["resume", "draft", "settings", "carryOn"]);

function authorise({ table }: Encounter, type: Type, sender: Sender): Author | Problem {
  if (sender.kind === "watcher") return problem("forbidden", "A spectator can only watch");
  if ((sender.kind === "server") !== FOR_THE_SERVER.has(type))
    return problem("forbidden", `"${type}" is not yours to send`);
  if (sender.kind !== "seat") return { gm: sender.kind === "gm", seat: undefined, name: "GM" };

  const seat = table.seats.find(({ id }) => id === sender.seat);
  if (!seat) return problem("unauthorised", "That seat has been removed");
  if (!seat.gm && !FOR_PLAYERS.has(type))
    return problem("forbidden", `Only the GM can send "${type}"`);
  return { gm: seat.gm, seat: seat.id, name: seat.name };
}

export function conclude(referee: Referee, by: string): Decision {
  referee.look();
  return {
    ok: true,
    events: referee.events,
    next: referee.folding.finish(by),
    faults: referee.scene.faults,
  };
}

/** The events that a command comes to, or why it is refused. */
export function decide(
  ruleset: Ruleset,
  encounter: Encounter,
  command: AnyCommand,
  circumstances: Circumstances,
): Decision {
  const author = authorise(encounter, command.type, circumstances.sender);
  if (isProblem(author)) return { ok: false, problem: author };

  const referee = new Referee(ruleset, encounter, circumstances.randomness, circumstances);
  const handle = HANDLERS[command.type] as (
    referee: Referee,
    command: AnyCommand,
    author: Author,
  ) => Problem | void;
  const refusal = whyNotNow(referee, command, author) ?? handle(referee, command, author);
  if (refusal) return { ok: false, problem: refusal };

  if (referee.folding.isUndoable || UNBLOCKING.has(command.type))
    advance(referee, circumstances.shouldYield);
  return conclude(referee, author.seat ?? "gm");
}
