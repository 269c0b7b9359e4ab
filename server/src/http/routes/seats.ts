import { Key, NewSeat, SeatKey, Status } from "@riposte/shared/protocol";
import { z } from "zod";
import { currentToken } from "../../encounters/tokens.ts";
import { Refusal } from "../../refusal.ts";
import { InEncounter, type Routes, SECURED } from "../api.ts";
import { allow } from "../guards.ts";

const Invitation = z.object({
  name: z.string(),
  ruleset: z.string(),
  status: Status,
  campaign: z.string().optional(),
});
const Reissue = z.strictObject({ holder: Key.describe('"gm", "invite", "watch" or a seat\'s id') });

const LinkRequest = Reissue.extend({
  held: Key.optional().describe("The token that you have for it."),
});

export const seatRoutes: Routes = (api, context) => {
  const { encounters, store, throttles, limits } = context;

  api.get(
    "/encounters/:id/invitation",
    {
      onRequest: allow(context, "invite"),
      schema: {
        ...SECURED,
        summary: "See what an invitation is to (invite token)",
        params: InEncounter,
        response: { 200: Invitation },
      },
    },
    async ({ credential }) => {
      const { name, ruleset, status } = (await encounters.openFor(credential)).view({
        kind: "watcher",
      });
      return { name, ruleset, status, campaign: credential.campaign };
    },
  );

  api.post(
    "/encounters/:id/seats",
    {
      onRequest: allow(context, "invite"),
      bodyLimit: limits.playerMessageBytes,
      schema: {
        ...SECURED,
        summary: "Take a seat (invite token)",
        params: InEncounter,
        body: NewSeat,
        response: { 201: SeatKey },
      },
    },
    async ({ credential, body, address }, reply) => {
      throttles.player.require(`${address} joins`);
      return reply.code(201).send(await encounters.seat(credential, body.name));
    },
  );

  api.post(
    "/encounters/:id/links",
    {
      onRequest: allow(context, "gm"),
      bodyLimit: limits.playerMessageBytes,
      schema: {
        ...SECURED,
        summary: "Get a token that works now, without replacing any (GM)",
        description: "Null if the link is one person's own, and `held` is not its token.",
        params: InEncounter,
        body: LinkRequest,
        response: { 200: z.object({ token: z.string().nullable() }) },
      },
    },
    async ({ credential, body, headers }) => {
      await encounters.openFor(credential);
      const own = headers.authorization?.split(" ").at(-1) ?? "";
      return { token: (await currentToken(store, credential.encounter, body, own)) ?? null };
    },
  );

  api.post(
    "/encounters/:id/tokens",
    {
      onRequest: allow(context, "gm"),
      schema: {
        ...SECURED,
        summary: "Replace a token, and close the sockets that used the old one (GM)",
        params: InEncounter,
        body: Reissue,
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async ({ credential, body }) => {
      // With the GM's token, a co-GM could delete the campaign.
      if (body.holder === "gm" && credential.campaign && credential.holder !== "gm") {
        throw new Refusal("forbidden", "In a campaign, only the GM can replace the GM's link.");
      }
      throttles.player.require(`${credential.encounter} reissues`);
      // A body can be held back until after its sender's own token has been replaced.
      await encounters.openFor(credential);
      return { token: await encounters.reissue(credential.encounter, body.holder) };
    },
  );
};
