import { Hex } from "@riposte/shared/protocol";
import { z } from "zod";

/** What the nodes that serve one encounter tell each other. Any of it may be lost. */
const News = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("head"), seq: z.int() }),
  z.object({
    kind: z.literal("presence"),
    node: z.string(),
    online: z.array(z.string()),
    watchers: z.int(),
  }),
  z.object({ kind: z.literal("ping"), hex: Hex, from: z.string() }),
  z.object({ kind: z.literal("opened") }),
  z.object({ kind: z.literal("deleted") }),
  z.object({ kind: z.literal("history-lost") }),
]);
export type News = z.infer<typeof News>;

export function writeNews(news: Exclude<News, { kind: "head" }>): string {
  return JSON.stringify(news);
}

/** Undefined for what a node of another release may say. */
export function readNews(message: string): News | undefined {
  if (message.startsWith("head:")) return { kind: "head", seq: Number(message.slice(5)) };
  try {
    return News.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}
