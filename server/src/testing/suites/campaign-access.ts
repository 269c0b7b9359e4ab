import { expect, test } from "vitest";
import { campaignAround, nextOf, partyFight } from "../test-campaign.ts";
import { another } from "../test-server.ts";
import { callApi } from "../test-table.ts";
import type { Serve } from "./play.ts";

const GMS = ["gm", "coGm"];

export function campaignAccessSuite(serve: Serve): void {
  test("every route of a campaign lets in only those whom it is for", async () => {
    const server = await serve();
    const { table, ann } = await partyFight(server);
    const [coGm, early, removed, lost] = [
      await table.seat("Co"),
      await table.seat("Early"),
      await table.seat("Gone"),
      await table.seat("Lost"),
    ];
    for (const { id } of [coGm, removed]) await table.do({ type: "promote", seat: id, gm: true });
    await table.do({ type: "removeSeat", seat: early.id });
    const second = await nextOf(table);
    const old = { ...table.keys };
    await (await campaignAround(table)).call(`DELETE /people/${removed.id}`);
    await second.reissue(lost.id);
    const [invite, watcher] = [await second.reissue("invite"), await table.reissue("watch")];
    table.keys.gmToken = await second.reissue("gm");
    const campaign = await campaignAround(table);
    const other = await partyFight(server);
    await nextOf(other.table);

    const holders = {
      gm: table.keys.gmToken,
      coGm: coGm.token,
      player: ann.token,
      watcher,
      invite,
    };
    const strangers = [
      ...[old, other.table.keys].flatMap((keys) => [
        keys.gmToken,
        keys.inviteToken,
        keys.watchToken,
      ]),
      ...[other.ann, early, removed, lost].map(({ token }) => token),
      campaign.id,
      undefined,
    ];
    const rat = { kind: "characters", item: { name: "Rat", ruleset: "freeform" } };
    const routes: [route: string, who: string[], body?: unknown][] = [
      ["GET ", [...GMS, "player", "watcher"]],
      ["PATCH ", GMS, { name: "Ours" }],
      ["POST /party", GMS, {}],
      ["POST /rest", GMS, { id: "rest", refills: {} }],
      ["DELETE /party/none", GMS],
      ["DELETE /people/none", GMS],
      ["GET /library", GMS],
      ["POST /library", GMS, { id: "keep", changes: [rat] }],
      ["GET /file", GMS],
      ["DELETE ", ["gm"]],
    ];
    const { paths } = JSON.parse((await callApi(server.url, "GET /openapi.json")).text);
    const listed = Object.keys(paths)
      .filter((path) => path.startsWith("/api/v1/campaigns/{id}"))
      .flatMap((path) =>
        Object.keys(paths[path]).map(
          (method) =>
            `${method.toUpperCase()} ${path.split("{id}")[1]!.replaceAll(/\{\w+\}/g, "none")}`,
        ),
      );
    expect(listed.sort()).toEqual(routes.map(([route]) => route).sort());

    for (const token of strangers) {
      for (const fight of [table, second])
        expect((await fight.call("GET /view", { token })).status).toBe(401);
    }
    for (const [route, who, body] of routes) {
      for (const token of strangers)
        expect((await campaign.call(route, { token, body })).status, route).toBe(401);
      // The GM last, as the last route deletes the campaign.
      for (const [holder, token] of Object.entries(holders).reverse()) {
        const { status } = await campaign.call(route, { token, body });
        expect(who.includes(holder) ? [200, 409] : [403], `${route} ${holder}`).toContain(status);
      }
    }
  });

  test("a player is shown only their own characters, and a spectator none", async () => {
    const { table, ann, bran } = await partyFight(await serve());
    await table.do({ type: "edit", combatant: bran, name: "Traitor" });
    await table.do({ type: "hide", combatant: bran });
    const second = await nextOf(table);
    const campaign = await campaignAround(table);
    const item = { name: "Traitor's dog", ruleset: "freeform" };
    await campaign.call("POST /library", {
      body: { id: "a", changes: [{ kind: "characters", item }] },
    });
    const seen = [await campaign.view(ann.token), await campaign.view(table.keys.watchToken)];
    expect(seen.map(({ party }) => party.map(({ recruit }) => recruit.name))).toEqual([
      ["Asha"],
      [],
    ]);
    expect(JSON.stringify([seen, await second.view(ann.token)])).not.toContain("Traitor");
  });

  test("removing a person or replacing a link takes effect in every fight, on every node", async () => {
    const server = await serve();
    const { table, ann } = await partyFight(server);
    const [bo, cy] = [await table.seat("Bo"), await table.seat("Cy")];
    const second = await nextOf(table);
    const third = await nextOf(second);
    const other = await another(server);
    const everywhere = [table, second, third].flatMap((fight) => [fight, fight.via(other)]);
    const campaign = await campaignAround(table);
    for (const [{ token }, shutOut] of [
      [ann, () => table.do({ type: "removeSeat", seat: ann.id })],
      [bo, () => second.reissue(bo.id)],
      [cy, () => campaign.call(`DELETE /people/${cy.id}`)],
    ] as const) {
      const clients = await Promise.all(everywhere.map((fight) => fight.connect(token)));
      await shutOut();
      for (const fight of everywhere) {
        await fight.do({ type: "chat", text: `Behind the back of ${token}` });
        expect((await fight.call("GET /view", { token })).status).toBe(401);
      }
      for (const client of clients) {
        await client.closed();
        expect(client.notices).toContain("revoked");
        expect(JSON.stringify(client.received)).not.toContain(token);
      }
    }
    expect((await third.view()).seats.map(({ name }) => name)).toEqual(["Bo"]);
  });

  test("whoever joins, by any fight's invitation, has one seat in each", async () => {
    const { table } = await partyFight(await serve());
    const second = await nextOf(table);
    const [bo, cy] = [await table.seat("Bo"), await second.seat("Cy")];
    expect((await second.view()).seats.map(({ name }) => name)).toEqual(["Ann", "Bo", "Cy"]);
    for (const fight of [table, second, await nextOf(second)]) {
      for (const { id, token } of [bo, cy]) expect((await fight.view(token)).you.seat).toBe(id);
    }
  });

  test("a co-GM replaces a campaign's shared links, but not the GM's", async () => {
    const { table, ann } = await partyFight(await serve());
    await table.do({ type: "promote", seat: ann.id, gm: true });
    for (const fight of [table, await nextOf(table)]) {
      const replace = async (holder: string): Promise<number> =>
        (await fight.call("POST /tokens", { token: ann.token, body: { holder } })).status;
      expect([await replace("watch"), await replace("gm")]).toEqual([200, 403]);
      expect((await fight.view(table.keys.gmToken)).you.role).toBe("gm");
    }
  });

  test("a co-GM who is made a player again cannot come back through a past fight", async () => {
    const server = await serve();
    const { table, ann } = await partyFight(server);
    await table.do({ type: "promote", seat: ann.id, gm: true });
    const second = await nextOf(table);
    const lingering = await table.connect(ann.token);
    const elsewhere = await table.via(await another(server)).connect(ann.token);
    await second.do({ type: "promote", seat: ann.id, gm: false });
    await table.do({ type: "add", combatants: [{ name: "Lurker", hidden: true }] });
    for (const client of [lingering, elsewhere]) {
      await client.closed();
      expect(JSON.stringify(client.received)).not.toContain("Lurker");
    }
    const back = await table.connect(ann.token);
    const promotion = await back.send({ type: "promote", seat: ann.id, gm: true });
    expect(promotion).toMatchObject({ code: "forbidden" });
    const takeover = { token: ann.token, body: { holder: "gm" } };
    expect((await table.call("POST /tokens", takeover)).status).toBe(403);
    expect((await table.view(ann.token)).you.role).toBe("player");
  });
}
