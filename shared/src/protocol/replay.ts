import { z } from "zod";
import { REPLAY_VERSION } from "./bounds.ts";
import { LogVersion } from "./commit.ts";
import { Fields, Id, Name } from "./values.ts";
import { Line } from "./view.ts";

const Count = z.int().min(0);

/** The first line of a log file. */
export const LogHeader = z.object({
  format: z.literal("riposte-log"),
  version: LogVersion,
  ruleset: z.string(),
  name: z.string(),
  commits: Count,
  /** The last commit's hash. */
  head: z.string(),
});
export type LogHeader = z.infer<typeof LogHeader>;

/** The first line of a replay file. Each further line is a patch to the view before, from `{}`. */
export const ReplayHeader = z.object({
  format: z.literal("riposte-replay"),
  version: z.literal(REPLAY_VERSION),
  ruleset: z.string(),
  name: z.string(),
  moments: Count,
});
export type ReplayHeader = z.infer<typeof ReplayHeader>;

/** The shape of one viewer's history. Its moments are numbered from 0. */
export const Outline = z.object({
  moments: Count,
  /** The first moment of each round. */
  rounds: z.array(z.object({ round: z.int(), at: Count })),
  /** For the GM: the stretches that were undone, both ends included. */
  undone: z.array(z.object({ from: Count, to: Count })),
});
export type Outline = z.infer<typeof Outline>;

/** A stretch of one viewer's story, oldest first. `more` says that there are earlier lines. */
export const FeedPage = z.object({ lines: z.array(Line), more: z.boolean() });
export type FeedPage = z.infer<typeof FeedPage>;

/** How one combatant fared. What would give a secret away is left out. */
export const CombatantSummary = z.object({
  id: Id,
  name: z.string(),
  side: z.string(),
  dealt: z.number().optional(),
  took: z.number().optional(),
  /** Of its rolls whose odds the viewer may know: how many succeeded, and how many should have. */
  luck: z.object({ rolls: Count, successes: Count, expected: z.number() }),
  /** Vitality from 0 to 1, at each change. `time` is in rounds: 1.5 is halfway through the second. */
  health: z.array(z.object({ time: z.number(), vitality: z.number() })).optional(),
});
export type CombatantSummary = z.infer<typeof CombatantSummary>;

export const Summary = z.object({ rounds: Count, combatants: z.array(CombatantSummary) });
export type Summary = z.infer<typeof Summary>;

export const NewBranch = z.strictObject({
  /** A moment of the GM's history; if left out, the present. */
  at: Count.optional(),
  name: Name.optional(),
  /** The rule options to change. */
  options: Fields.optional(),
});
export type NewBranch = z.infer<typeof NewBranch>;
