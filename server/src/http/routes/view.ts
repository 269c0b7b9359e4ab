import { View } from "@riposte/shared/protocol";
import { z } from "zod";
import { viewerOf } from "../../encounters/tokens.ts";
import { InEncounter, type Routes, SECURED } from "../api.ts";
import { allow } from "../guards.ts";

export const viewRoutes: Routes = (api, context) => {
  api.get(
    "/encounters/:id/view",
    {
      onRequest: allow(context, "viewer"),
      schema: {
        ...SECURED,
        summary: "The encounter as this token's holder sees it",
        params: InEncounter,
        querystring: z.strictObject({}),
        response: { 200: View },
      },
    },
    async ({ pass }) => (await context.encounters.openFor(pass)).view(viewerOf(pass)),
  );
};
