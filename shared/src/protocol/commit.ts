import { z } from "zod";
import { LOG_VERSION } from "./bounds.ts";
import { Event } from "./events.ts";

/** One command's worth of the log. Stored and exported with a `hash` as its last field. */
export const Commit = z.object({
  v: z.literal(LOG_VERSION),
  /** From 1, without gaps. */
  seq: z.int().min(1),
  /** The sender's own id for the command. */
  id: z.string(),
  /** "gm", "timer", "invite" or a seat's id. */
  by: z.string(),
  /** Milliseconds since 1970. */
  at: z.int(),
  /** The command's type. */
  command: z.string(),
  events: z.array(Event),
});
export type Commit = z.infer<typeof Commit>;
