import type { EncounterKeys } from "@riposte/shared/protocol";
import { describe, expect, test } from "vitest";
import { StoreUnavailable } from "../log/store.ts";
import { PNG } from "../testing/test-pictures.ts";
import { testServer } from "../testing/test-server.ts";
import { callApi, TestTable } from "../testing/test-table.ts";
import { vetLog } from "./vet-log.ts";

async function branchOf(table: TestTable, body) {
  const reply = await table.call<EncounterKeys>("POST /branches", { body });
  expect(reply.status, reply.text).toBe(201);
  return new TestTable(table.url, reply.body);
}

describe("a branch", () => {
  test("begins at any moment, even an undone one, and leaves the first untouched", async () => {
    const table = await TestTable.fight(await testServer());
    const at = (await table.do({ type: "autoplay" }))! - 1;
    const then = await table.view();
    await table.do({ type: "undo" });
    const log = await table.commits();

    const branch = await branchOf(table, { at });
    expect(await branch.view()).toEqual(then);
    await branch.do({ type: "autoplay" });
    expect(await table.commits()).toEqual(log);
    expect(await (await branchOf(table, {})).view()).toEqual(await table.view());
    expect((await branch.call("GET /view", { token: table.keys.gmToken })).status).toBe(401);
  });

  test("takes a name and other options, keeps the picture, and frees the seats", async () => {
    const server = await testServer();
    const table = await TestTable.create(server, { ruleset: "dragonquest", sample: true });
    const { id } = (await table.call<{ id: string }>("POST /pictures", { body: PNG })).body;
    await table.do({ type: "picture", picture: { id, x: 0, y: 0, hexWidthPx: 50 } });
    const { combatants, options } = await table.view();
    const hero = combatants.find(({ playable }) => playable)!;
    await table.seat("Ann", hero.name);
    await table.do({ type: "settings", settings: { openReplay: true } });
    await table.do({ type: "start" });
    const { properties } = (await callApi(server.url, "GET /rulesets/dragonquest")).body.options;
    const other = { evade: properties.evade.enum.find((rule) => rule !== options.evade) };

    const branch = await branchOf(table, { name: "What if", options: other });
    expect(await branch.view()).toMatchObject({
      name: "What if",
      options: { ...options, ...other },
      seats: [],
      settings: { openReplay: false },
    });
    expect((await table.view()).options).toEqual(options);
    expect((await branch.call(`GET /pictures/${id}`)).text).toBe(PNG.toString());
    await branch.do({ type: "claim", combatant: hero.id }, (await branch.seat("Bob")).token);
    expect(vetLog((await branch.call("GET /log")).text).encounter.table.name).toBe("What if");
  });

  test("that is refused, or that the store fails in the middle of, leaves nothing", async () => {
    const server = await testServer();
    const { store } = server.context;
    const table = await TestTable.fight(server);
    const status = async (body) => (await table.call("POST /branches", { body })).status;
    expect(await status({ at: 99 })).toBe(404);
    expect(await status({ options: { gravity: false } })).toBe(400);
    store.setToken = () => Promise.reject(new StoreUnavailable("full"));
    expect(await status({})).toBe(503);
    expect(await store.list()).toEqual([table.id]);
  });
});
