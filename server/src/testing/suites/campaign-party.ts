import type { PartyReview } from "@riposte/shared/protocol";
import { expect, test, vi } from "vitest";
import { byKind } from "../../campaign-log/keys.ts";
import { type LogStore, StoreUnavailable } from "../../log/store.ts";
import { readyMadeAbility } from "../every-command.ts";
import { campaignAround, healthIn, nextOf, partyFight, wound } from "../test-campaign.ts";
import { another, restart } from "../test-server.ts";
import { TestTable } from "../test-table.ts";
import type { Serve } from "./play.ts";

/** Lets so many writes through. The next is stored but not confirmed, and the rest fail. */
function dieAfter(store: LogStore, writes: number): void {
  let left = writes;
  for (const method of ["append", "create", "setToken", "savePicture"] as const) {
    const write = store[method].bind(store) as (...args: unknown[]) => Promise<unknown>;
    vi.spyOn(store, method).mockImplementation((async (...args: unknown[]) => {
      const place = left--;
      const result = place >= 0 ? await write(...args) : undefined;
      if (place > 0) return result;
      throw new StoreUnavailable("killed");
    }) as never);
  }
}

export function campaignPartySuite(serve: Serve): void {
  test("the next fight has the party, their wounds, their players and the table's rules", async () => {
    const server = await serve();
    const { table, ann, asha } = await partyFight(server);
    const extras = {
      abilities: [await readyMadeAbility(server)],
      traits: { Rage: 5 },
      furtherPools: [{ name: "Luck", max: 3, refills: "never" as const }],
    };
    const token = { size: 2, portrait: "data:image/png;base64,AAAA" };
    await table.do({ type: "edit", combatant: asha, ...extras, ...token });
    const luck = (await table.view()).combatants[0]!.numbers!.pools.at(-1)!.key;
    await table.do({ type: "adjust", changes: [{ combatant: asha, pool: luck, to: 1 }] });
    const options = { houseRules: { name: "Ours" } };
    await table.do({ type: "settings", settings: { typedDice: true, openReplay: true }, options });
    await table.do({ type: "promote", seat: (await table.seat("Co")).id, gm: true });
    await wound(table, "Asha", 7);
    await table.do({ type: "end" });
    const before = await table.view();

    const next = await nextOf(table);
    const view = await next.view();
    expect(await healthIn(next)).toEqual(["Asha 13", "Bran 20"]);
    expect(view).toMatchObject({
      status: "setup",
      name: "Fight 2",
      options: before.options,
      seats: before.seats,
    });
    expect(view.settings).toEqual({ ...before.settings, openReplay: false });
    expect(view.combatants[0]).toMatchObject(token);
    expect(view.combatants[0]!.numbers).toMatchObject({
      ...extras,
      pools: before.combatants[0]!.numbers!.pools,
    });
    expect((await next.view(ann.token)).you).toEqual({ role: "player", seat: ann.id });
    expect((await next.view(table.keys.watchToken)).you.role).toBe("watcher");
    expect(await table.view()).toEqual(before);
  });

  test("the GM sees what changes, and a party that changed since is not written back", async () => {
    const { table, asha } = await partyFight(await serve());
    const second = await nextOf(table);
    await wound(second, "Asha", 4);
    await second.do({
      type: "edit",
      combatant: asha,
      name: "Asha the Red",
      size: 2,
      portrait: "data:image/png;base64,AAAA",
    });
    const { seen, members } = (await second.call<PartyReview>("GET /next")).body;
    expect(members.map(({ changes }) => changes)).toEqual([
      ["Was called Asha", "Health 20 → 16", "Size changed", "Portrait changed"],
      [],
    ]);
    await wound(second, "Bran", 1);
    expect((await second.call("POST /next", { body: { seen } })).status).toBe(409);
    expect((await (await campaignAround(table)).view()).fights).toHaveLength(2);
  });

  test("a new fight never wipes the party: not of one who fled, sat out, or whose fight was deleted", async () => {
    const { table, asha, bran } = await partyFight(await serve());
    await wound(table, "Bran", 5);
    const second = await nextOf(table, { without: [bran] });
    expect(await healthIn(second)).toEqual(["Asha 20"]);
    await wound(second, "Asha", 2);
    await second.do({ type: "withdraw", combatant: asha });
    const third = await nextOf(second);
    expect(await healthIn(third)).toEqual(["Asha 18", "Bran 15"]);
    await wound(third, "Asha", 9);
    for (const fight of [third, table]) expect((await fight.call("DELETE")).status).toBe(200);
    expect((await second.call("DELETE")).status).toBe(409);
    expect(await healthIn(await nextOf(second))).toEqual(["Asha 18", "Bran 15"]);
  });

  test("wounds are neither forgotten nor brought back", async () => {
    const { table, asha, bran } = await partyFight(await serve());
    await wound(table, "Asha", 7);
    await wound(table, "Bran", 3);
    const second = await nextOf(table, { refills: { [bran]: ["health"] } });
    const campaign = await campaignAround(table);
    await second.do({
      type: "add",
      combatants: [{ name: "Asha", replaces: asha, sheet: { health: 30 } }],
    });
    expect(await healthIn(second)).toEqual(["Asha 23", "Bran 20"]);

    const rest = { body: { id: "night", refills: { [asha]: ["health"] } } };
    await second.do({ type: "start" });
    expect((await campaign.call("POST /rest", rest)).status).toBe(409);
    expect((await campaign.call("POST /party", { body: {} })).status).toBe(409);
    await wound(second, "Bran", 6);
    await second.do({ type: "end" });
    await campaign.call("POST /party", { body: {} });
    await campaign.call("POST /rest", rest);
    await second.do({ type: "reopen" });
    await wound(second, "Bran", 1);
    await campaign.call("POST /party", { body: {} });
    const third = await nextOf(second);
    expect(await healthIn(third)).toEqual(["Asha 30", "Bran 14"]);

    await wound(third, "Asha", 1);
    await campaign.call("POST /rest", rest);
    await campaign.call("POST /rest", { body: { id: "noon", refills: { [bran]: ["health"] } } });
    expect(await healthIn(third)).toEqual(["Asha 29", "Bran 20"]);
    await third.call("DELETE");
    expect(await healthIn(await nextOf(second))).toEqual(["Asha 30", "Bran 20"]);
  });

  test("one who is taken out of the party comes to no further fight", async () => {
    const { table, asha } = await partyFight(await serve());
    const second = await nextOf(table);
    const { body } = await (await campaignAround(table)).call(`DELETE /party/${asha}`);
    expect(body.party.map(({ recruit }) => recruit.name)).toEqual(["Bran"]);
    expect(await healthIn(await nextOf(second))).toEqual(["Bran 20"]);
  });

  test("a wound to a pool that the character no longer has does not stop the next fight", async () => {
    const server = await serve();
    const { table } = await partyFight(server);
    const second = await nextOf(table);
    const { id } = await campaignAround(table);
    await second.call("DELETE");
    const pools = [{ key: "grit", label: "Grit", value: 1, rested: 4 }];
    await server.context.campaigns.change(id, ({ party }) =>
      party.map((member) => ({ type: "member.changed", member: { ...member, pools } })),
    );
    expect(await healthIn(await nextOf(table))).toEqual(["Asha 20", "Bran 20"]);
  });

  test("asking twice, or on two nodes at once, makes one fight, and everyone is told of it", async () => {
    const server = await serve();
    const { table, ann } = await partyFight(server);
    const other = await another(server);
    const present = [await table.connect(), await table.via(other).connect(ann.token)];
    const made = await Promise.all([nextOf(table), nextOf(table.via(other)), nextOf(table)]);
    expect(new Set([...made, await nextOf(table)].map(({ id }) => id)).size).toBe(1);
    for (const client of present)
      await vi.waitFor(() => expect(client.notices).toEqual(["next-fight"]), 20_000);
    const { body } = await table.call("GET /campaign", { token: ann.token });
    expect(body.campaign).toMatchObject({ current: made[0].id });
  });

  test("a server that dies after any one write has lost and doubled nothing", async () => {
    const server = await serve();
    const other = await another(server);
    const { store } = server.context;
    let writes = 0;
    for (let status = 503; status === 503; writes++) {
      const { table, ann } = await partyFight(other);
      await wound(table, "Asha", 7);
      const before = byKind(await store.list());
      dieAfter(store, writes);
      ({ status } = await table.via(server).call("POST /next"));
      vi.restoreAllMocks();

      expect((await table.view(ann.token)).you.seat, `after ${writes}`).toBe(ann.id);
      const next = await nextOf(table);
      expect(await healthIn(next)).toEqual(["Asha 13", "Bran 20"]);
      expect((await next.view(ann.token)).seats).toHaveLength(1);
      const after = byKind(await store.list());
      expect(after.encounters).toHaveLength(before.encounters.length + 1);
      expect(after.campaigns).toHaveLength(before.campaigns.length + 1);
    }
    expect(writes).toBeGreaterThan(10);
  });

  test("a campaign outlasts a restart, and deleting it leaves nothing", async () => {
    const first = await serve();
    const { table, ann } = await partyFight(first);
    const second = await nextOf(table);
    const before = await (await campaignAround(table)).view();
    const server = await restart(first);
    const campaign = await campaignAround(table.via(server));
    expect(await campaign.view()).toEqual(before);
    const player = await second.via(server).connect(ann.token);
    expect((await campaign.call("DELETE")).status).toBe(200);
    await player.closed();
    expect((await campaign.call("GET")).status).toBe(404);
    const kept = (await server.context.store.list()).join();
    for (const { id } of [table, second, campaign]) expect(kept).not.toContain(id);
  });

  test("a campaign's limits are named, and a refused fight changes nothing", async () => {
    const limits = { campaignFights: 2, campaignBytes: 8000, seats: 2 };
    const server = await serve({ limits });
    const { table } = await partyFight(server);
    const second = await nextOf(table);
    const campaign = await campaignAround(table);
    expect((await second.call("POST /next")).body.error?.message).toContain("at most 2 fights");
    expect((await campaign.view()).current).toMatchObject({ id: second.id, writtenBack: false });
    await table.seat("Bo");
    await expect(second.seat("Cy")).rejects.toThrow("at most 2 people");
    const item = { name: "Tome", ruleset: "freeform", sheet: { notes: "x".repeat(8000) } };
    const body = { id: "big", changes: [{ kind: "characters", item }] };
    expect((await campaign.call("POST /library", { body })).body.error?.message).toContain(
      "8000 bytes",
    );
    const lone = await TestTable.create(server);
    expect((await lone.call("GET /campaign")).body).toEqual({ campaign: null });
  });
}
