import { Readable } from "node:stream";
import { z } from "zod";
import { logText } from "../../replay/log-export.ts";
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
      const head = await store.head(id);
      throttles.address.require(address, 1 + head.seq / 100);
      const text = await logText(encounters, id, head);
      return reply
        .type(`${JSON_LINES}; charset=utf-8`)
        .header("content-disposition", `attachment; filename="riposte-${id}.jsonl"`)
        .send(Readable.from(text, { objectMode: false }));
    },
  );
};
