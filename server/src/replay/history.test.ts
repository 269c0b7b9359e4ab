import { isDeepStrictEqual } from "node:util";
import { Projector, rewindOf } from "@riposte/shared/host";
import { applyPatch, Outline, Summary, type View } from "@riposte/shared/protocol";
import { rulesets } from "@riposte/shared/rulesets";
import { RandomPlayer, SEED, sweep } from "@riposte/shared/testing";
import { describe, expect, test } from "vitest";
import { restart, testServer } from "../testing/test-server.ts";
import { activeIn, promptIn, TestTable } from "../testing/test-table.ts";
import { readLog } from "./log-file.ts";

const COMMANDS = sweep(22);
const MARKER = "Xq7Zanthor";

async function historyOf(table: TestTable, token = table.keys.gmToken, as = "") {
  const views: View[] = [];
  for (;;) {
    const query = `at=${views.length}${as && `&as=${as}`}`;
    const { status, body } = await table.call<View>(`GET /view?${query}`, { token });
    if (status === 404) return views;
    expect(status).toBe(200);
    views.push(body);
  }
}

function viewsIn(replay: string) {
  let view = {};
  const [, ...patches] = replay.trimEnd().split("\n");
  return patches.map((patch) => (view = applyPatch(view, JSON.parse(patch))));
}

/** All that a holder can fetch of the past. */
async function pastOf(table: TestTable, token: string) {
  const files = ["history", "summary", "story", "replay"].map(async (path) => {
    const { status, text } = await table.call(`GET /${path}`, { token });
    expect(status).toBe(200);
    return text;
  });
  return JSON.stringify([await historyOf(table, token), await Promise.all(files)]);
}

test.each([...rulesets.values()])(
  "$id: each view in a history is the one sent live",
  async (game) => {
    const server = await testServer({ pace: { commitsPerSnapshot: 16 } });
    const table = await TestTable.create(server, { ruleset: game.id, sample: true });
    const [hero] = (await table.view()).combatants.filter(({ playable }) => playable);
    const [ann, idle, co] = [
      await table.seat("Ann", hero.name),
      await table.seat("Idle"),
      await table.seat("Co"),
    ];
    await table.do({ type: "promote", seat: co.id, gm: true });
    await table.do({ type: "add", combatants: [{ name: MARKER, hidden: true }] });
    const tokens = [table.keys.gmToken, co.token, ann.token, idle.token, table.keys.watchToken];
    const clients = await Promise.all(tokens.map((token) => table.connect(token)));
    const live = await server.context.encounters.open(table.id);
    const watched = {
      ruleset: game,
      get encounter() {
        return live.state;
      },
    };
    const randomPlayer = new RandomPlayer(watched, SEED, await table.idOf(MARKER));

    const first = live.state.seq;
    const sent = [clients.map(({ view }) => view)];
    for (let count = 1; count <= COMMANDS; count++) {
      if (count % 9 === 0) await clients[2].do({ type: "chat", text: "/r 2d6" });
      else if (await clients[0].send(count % 10 === 0 ? { type: "undo" } : randomPlayer.next()))
        continue;
      await Promise.all(clients.map((client) => client.settle()));
      sent.push(clients.map(({ view }) => view));
      // So that the index is extended across undos, and not only built at the end.
      if (count % 7 === 0) await table.call("GET /history", { token: ann.token });
    }

    const commits = (await table.commits()).slice(first - 1);
    expect(commits.some((commit) => rewindOf(commit))).toBe(true);
    for (const [index, token] of tokens.entries()) {
      const seen = sent.map((views) => views[index]);
      const history = await historyOf(table, token);
      if (index < 2) {
        expect(history.slice(first - 1)).toEqual(seen);
        continue;
      }
      const storyAfter = new Map<number, View[]>();
      for (const [place, commit] of commits.entries()) {
        const before = storyAfter.get(rewindOf(commit) ?? commit.seq - 1) ?? [];
        const news =
          seen[place].status !== "setup" && !isDeepStrictEqual(before.at(-1), seen[place]);
        storyAfter.set(commit.seq, news ? [...before, seen[place]] : before);
      }
      expect(history).toEqual(storyAfter.get(live.state.seq));
      expect(viewsIn((await table.call("GET /replay", { token })).text)).toEqual(history);
    }
    expect(await historyOf(table, undefined, ann.id)).toEqual(await historyOf(table, ann.token));
    expect(await pastOf(table, ann.token)).not.toContain(MARKER);
    Summary.parse((await table.call("GET /summary")).body);
  },
);

describe("a history", () => {
  test("marks for the GM what was undone, even an undo, and gives a player no sign of it", async () => {
    const table = await TestTable.fight(await testServer());
    const { token } = await table.seat("Ann", "Asha");
    const say = (text: string) => table.do({ type: "freeAction", text });
    const outline = async (holder?: string) =>
      Outline.parse((await table.call("GET /history", holder ? { token: holder } : {})).body);
    const before = await pastOf(table, token);

    const rain = (await say("Rain"))!;
    await table.do({ type: "undo" });
    expect(await pastOf(table, token)).toBe(before);
    expect(await outline()).toEqual({
      moments: rain + 1,
      rounds: [{ round: 1, at: 7 }],
      undone: [{ from: rain - 1, to: rain - 1 }],
    });

    await say("Snow");
    await table.do({ type: "undo", to: rain });
    expect((await outline()).undone).toEqual([{ from: rain, to: rain + 1 }]);
    expect(await outline(token)).toEqual({ moments: 4, rounds: [{ round: 1, at: 0 }], undone: [] });
    for (const told of [await pastOf(table, token), (await table.call("GET /story")).text]) {
      expect(told).toContain("Rain");
      expect(told).not.toContain("Snow");
    }
  });

  test("is still told and summed up after the GM grants a request to undo", async () => {
    const table = await TestTable.fight(await testServer());
    const { token } = await table.seat("Ann", "Asha");
    await table.do({ type: "answer", prompt: promptIn(await table.view()), option: "skip" }, token);
    await table.do({ type: "askUndo" }, token);
    await table.do({ type: "undo", to: (await table.view()).petitions[0].to });
    await table.do({ type: "freeAction", text: "Rain" });
    for (const holder of [table.keys.gmToken, token]) {
      expect(await pastOf(table, holder)).toContain("Rain");
      const line = (await table.view(holder)).feed.at(-1).id;
      expect((await table.call(`GET /feed?before=${line}`, { token: holder })).status).toBe(200);
    }
  });

  test("is empty for a player until the fight starts, and refuses a moment that is no number", async () => {
    const table = await TestTable.create(await testServer(), { sample: true });
    const { token } = await table.seat("Ann");
    expect(await historyOf(table, token)).toEqual([]);
    expect(await historyOf(table)).toHaveLength(2);
    for (const at of ["-1", "1.5", "", "x", "1&at=1"]) {
      expect((await table.call(`GET /view?at=${at}`)).status, at).toBe(400);
    }
    expect((await table.call(`GET /view?at=${"9".repeat(400)}`)).status).toBe(404);
  });

  test("holds nothing of a hidden foe, nor any trace of the GM's secret moves", async () => {
    const table = await TestTable.create(await testServer());
    await table.enlist(["Asha", "Bran"]);
    await table.do({ type: "add", combatants: [{ name: MARKER, side: "Lurkers" }] });
    const combatant = await table.idOf(MARKER);
    await table.do({ type: "hide", combatant });
    await table.do({ type: "edit", combatant, initiative: 200 });
    const ann = await table.seat("Ann", "Asha");
    await table.do({ type: "start" });
    const changes = [{ combatant: await table.idOf("Asha"), pool: "health", by: -3 }];
    await table.do({ type: "freeAction", combatant, text: "bites", changes });
    await table.do({ type: "reveal", combatant });
    await table.do({ type: "undo" });
    await table.do({ type: "autoplay" });

    const past = await pastOf(table, ann.token);
    const shared = (await table.call("GET /replay")).text;
    for (const secret of [MARKER, "Lurkers", combatant, "commit", ...Object.values(table.keys)]) {
      expect(past + shared).not.toContain(secret);
    }
    expect((await table.call("GET /story")).text).toContain(MARKER);

    await table.do({ type: "roll", dice: "d20", secret: true });
    await table.do({ type: "adjust", changes: [{ combatant, pool: "health", by: -1 }] });
    await table.reissue("watch");
    expect(await pastOf(table, ann.token)).toBe(past);
  });

  test("is a player's own until the GM opens the fight, and follows a co-GM's present rank", async () => {
    const table = await TestTable.fight(await testServer());
    const [ann, bob] = [await table.seat("Ann", "Asha"), await table.seat("Bob", "Bran")];
    const statusAs = async (as: string) =>
      (await table.call(`GET /view?at=0&as=${as}`, { token: ann.token })).status;
    const statuses = () => Promise.all([ann.id, "watcher", "gm", bob.id].map(statusAs));
    expect(await statuses()).toEqual([200, 200, 403, 403]);
    await table.do({ type: "settings", settings: { openReplay: true } });
    expect(await statuses()).toEqual([200, 200, 200, 403]);
    expect(await historyOf(table, ann.token, "gm")).toEqual(await historyOf(table));

    const roles = async () =>
      new Set((await historyOf(table, bob.token)).map(({ you }) => you.role));
    await table.do({ type: "promote", seat: bob.id, gm: true });
    await table.do({ type: "freeAction", text: MARKER, secret: true });
    expect(await roles()).toEqual(new Set(["gm"]));
    await table.do({ type: "promote", seat: bob.id, gm: false });
    expect(await roles()).toEqual(new Set(["player"]));
    expect(await pastOf(table, bob.token)).not.toContain(MARKER);
  });

  test("is the same without clients or a clock, after a takeover and a timeout", async () => {
    const server = await testServer();
    const table = await TestTable.fight(server);
    const seat = await table.seat("Ann", "Asha");
    const [gm, ann] = [await table.connect(), await table.connect(seat.token)];
    ann.close();
    await gm.do({ type: "settings", settings: { choiceSeconds: 1 } });
    await gm.do({ type: "next", prompt: promptIn(gm.view) });
    await gm.sees("a turn time out", (view) => activeIn(view) !== "Bran");
    await gm.do({ type: "pause" });
    const [live, history] = [gm.view, await historyOf(table, seat.token)];

    const later = table.via(await restart(server));
    const { ruleset, encounter, commits } = readLog((await later.call("GET /log")).text);
    expect(commits.map(({ by }) => by)).toContain("timer");
    expect(new Projector(ruleset).view(encounter, { kind: "gm" })).toEqual(live);
    expect(await historyOf(later, seat.token)).toEqual(history);
  });
});
