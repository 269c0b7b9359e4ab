import { Readable } from "node:stream";
import { LOG_VERSION } from "@riposte/shared/protocol";
import { z } from "zod";
import { titleOf } from "../../encounters/title.ts";
import { InEncounter, type Routes, SECURED } from "../api.ts";
import { allow } from "../guards.ts";

const JSON_LINES = "application/x-ndjson";
const Lines = {
  description: "A header line, then a line a commit.",
  content: { [JSON_LINES]: { schema: z.string() } },
};

export const logRoutes: Routes = (api, context) => {
  const { encounters, store, throttles } = context;

  api.get(
    "/encounters/:id/log",
    {
      onRequest: allow(context, "gm"),
      config: { documented: { response: { 200: Lines } } },
      schema: { ...SECURED, summary: "The whole log, as JSON Lines (GM)", params: InEncounter },
    },
    async ({ params: { id }, address }, reply) => {
      const { seq: commits, hash: head } = await store.head(id);
      throttles.address.require(address, 1 + commits / 100);
      const title = await titleOf(encounters, id);
      const header = { format: "riposte-log", version: LOG_VERSION, ...title, commits, head };
      async function* text(): AsyncGenerator<string> {
        yield `${JSON.stringify(header)}\n`;
        for await (const page of encounters.history(id).lines(1, commits)) {
          yield `${page.join("\n")}\n`;
        }
      }
      return reply
        .type(`${JSON_LINES}; charset=utf-8`)
        .header("content-disposition", `attachment; filename="riposte-${id}.jsonl"`)
        .send(Readable.from(text(), { objectMode: false }));
    },
  );
};
