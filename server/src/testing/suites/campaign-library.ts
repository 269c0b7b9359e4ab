import type { CampaignLibrary, EncounterKeys, LibraryChange } from "@riposte/shared/protocol";
import { preparedFrom } from "@riposte/shared/roster";
import { expect, test } from "vitest";
import { secureRandomness } from "../../encounters/randomness.ts";
import {
  campaignAround,
  healthIn,
  nextOf,
  partyFight,
  TestCampaign,
  wound,
} from "../test-campaign.ts";
import { PNG } from "../test-pictures.ts";
import { another } from "../test-server.ts";
import { callApi, TestTable } from "../test-table.ts";
import type { Serve } from "./play.ts";

function keep(campaign: TestCampaign, changes: LibraryChange[], picturesFrom?: string) {
  const body = { id: secureRandomness.id(), changes, picturesFrom };
  return campaign.call<CampaignLibrary>("POST /library", { body });
}

/** Two fights. The first is kept as a prepared one, with its foes and its map's picture. */
async function withPreparedFight(server: { url: string }) {
  const { table, ann, asha } = await partyFight(server);
  const picture = (await table.call<{ id: string }>("POST /pictures", { body: PNG })).body.id;
  await table.do({ type: "board", size: { width: 5, height: 5 } });
  await table.do({ type: "picture", picture: { id: picture, x: 0, y: 0, hexWidthPx: 50 } });
  await table.do({ type: "place", combatant: asha, position: { q: 1, r: 1, facing: 0 } });
  await table.do({ type: "paint", hexes: [{ q: 0, r: 0 }], terrain: "wall" });
  await table.do({ type: "add", combatants: [{ name: "Rat", count: 2, sheet: { health: 2 } }] });
  const view = await table.view();
  await wound(table, "Asha", 7);
  const second = await nextOf(table);
  const campaign = await campaignAround(table);
  const map = { name: view.name, ruleset: view.ruleset, board: view.board! };
  await keep(
    campaign,
    [
      { kind: "encounters", item: preparedFrom(view, false) },
      { kind: "maps", item: map },
    ],
    table.id,
  );
  return { table, second, campaign, ann, view, picture };
}

const WHOLE_CAST = ["Asha 13", "Bran 20", "Ogre 20", "Rat 1 2", "Rat 2 2"];

export function campaignLibrarySuite(serve: Serve): void {
  test("an edit on one device never loses another's", async () => {
    const server = await serve();
    const { table } = await partyFight(server);
    await nextOf(table);
    const [laptop, phone] = [
      await campaignAround(table),
      await campaignAround(table.via(await another(server))),
    ];
    const foe = (name: string, health: number) => ({
      name,
      ruleset: "freeform",
      sheet: { health },
    });
    const kind = "characters";
    await Promise.all([
      keep(laptop, [{ kind, item: foe("Orc", 5) }]),
      keep(phone, [{ kind, item: foe("Rat", 1) }]),
    ]);
    await keep(laptop, [{ kind, was: foe("Orc", 5), item: foe("Orc", 6) }]);
    for (const late of [{ item: foe("Orc", 9) }, {}]) {
      const reply = await keep(phone, [
        { kind, item: foe("Bat", 1) },
        { kind, was: foe("Orc", 5), ...late },
      ]);
      expect(reply.body.error?.message).toContain("Orc was changed on another device");
    }
    const { body } = await phone.call<CampaignLibrary>("GET /library");
    expect(body.characters).toEqual([foe("Orc", 6), foe("Rat", 1)]);
  });

  test("a prepared encounter keeps its characters and its map, whatever is deleted", async () => {
    const { table, second, campaign, ann, view, picture } = await withPreparedFight(await serve());
    const ogre = { name: "Ogre", ruleset: "freeform" };
    await keep(campaign, [{ kind: "characters", item: ogre }]);
    await keep(campaign, [{ kind: "characters", was: ogre }]);
    await table.call("DELETE");
    expect((await second.call("POST /next", { body: { prepared: "Nowhere" } })).status).toBe(409);
    const third = await nextOf(second, { prepared: view.name });
    expect(await healthIn(third)).toEqual(WHOLE_CAST);
    const { board, combatants } = await third.view();
    expect([board, combatants[0]!.position]).toEqual([view.board, view.combatants[0]!.position]);
    expect((await third.call(`GET /pictures/${picture}`, { token: ann.token })).text).toBe(
      PNG.toString(),
    );
    expect((await (await nextOf(third, { map: view.name })).view()).board).toEqual(view.board);
  });

  test("one file holds a whole campaign, and a bad one stores nothing", async () => {
    const server = await serve();
    const { table, campaign, ann, view, picture } = await withPreparedFight(server);
    const { text } = await campaign.call("GET /file");
    for (const token of [ann.token, table.keys.gmToken]) expect(text).not.toContain(token);
    const load = (file: string) =>
      callApi<EncounterKeys>(server.url, "POST /campaign-imports", { body: Buffer.from(file) });

    const stored = (await server.context.store.list()).sort();
    for (const [bad, cause] of [
      ["Dear GM", "not a campaign's file"],
      [text.slice(0, -20), "cut short"],
      [text.replace('"version":1', '"version":2'), "Upgrade"],
      [
        text.replace(
          '"command":"join","events":[{"type":"seat.joined"',
          '"command":"join" ,"events":[{"type":"seat.joined"',
        ),
        "In the log of The old mill",
      ],
    ] as const) {
      expect((await load(bad)).body.error?.message).toContain(cause);
    }
    expect((await server.context.store.list()).sort()).toEqual(stored);

    const keys = (await load(text)).body;
    const copy = new TestCampaign(server.url, keys.id, keys.gmToken);
    const [was, now] = [await campaign.view(), await copy.view()];
    expect([now.name, now.people, now.party]).toEqual([was.name, was.people, was.party]);
    expect((await copy.call("GET /library")).body).toEqual(
      (await campaign.call("GET /library")).body,
    );
    const [first, second] = now.fights.map(({ id }) => new TestTable(server.url, { ...keys, id }));
    expect(await first!.view()).toEqual(await table.view());
    expect((await first!.call(`GET /pictures/${picture}`)).status).toBe(200);
    expect((await copy.call("GET", { token: ann.token })).status).toBe(401);
    const third = await nextOf(second!, { prepared: view.name });
    expect(await healthIn(third)).toEqual(WHOLE_CAST);
    expect(
      (await third.call(`GET /pictures/${picture}`, { token: await third.reissue(ann.id) })).status,
    ).toBe(200);
  });
}
