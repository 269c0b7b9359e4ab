import { type Encounter, isGm, type Viewer } from "@riposte/shared/engine";
import { Key, View } from "@riposte/shared/protocol";
import { z } from "zod";
import { viewerOf } from "../../encounters/tokens.ts";
import { Refusal } from "../../refusal.ts";
import { InEncounter, type Routes, SECURED } from "../api.ts";
import { allow } from "../guards.ts";

const Query = z.strictObject({
  as: Key.optional().describe('For a GM: look as this seat, or as a "watcher".'),
});

function eyesOf(state: Encounter, asker: Viewer, as: string | undefined): Viewer {
  if (as === undefined) return asker;
  if (!isGm(state, asker)) throw new Refusal("forbidden", "Only the GM may look as another.");
  if (as === "watcher") return { kind: "watcher" };
  if (state.table.seats.some(({ id }) => id === as)) return { kind: "seat", seat: as };
  throw new Refusal("not-found", "There is no such seat.");
}

export const viewRoutes: Routes = (api, context) => {
  api.get(
    "/encounters/:id/view",
    {
      onRequest: allow(context, "viewer"),
      schema: {
        ...SECURED,
        summary: "The encounter as this token's holder sees it",
        params: InEncounter,
        querystring: Query,
        response: { 200: View },
      },
    },
    async ({ pass, query }) => {
      const live = await context.encounters.openFor(pass);
      return live.view(eyesOf(live.state, viewerOf(pass), query.as));
    },
  );
};
