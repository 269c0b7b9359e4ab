import { Command } from "@riposte/shared/protocol";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { everyCommand } from "../every-command.ts";
import { LOOPBACK } from "../redis-server.ts";
import { standIn, TestDevice } from "../stand-ins.ts";
import { PNG } from "../test-pictures.ts";
import type { TestServer } from "../test-server.ts";
import { callApi, TestTable } from "../test-table.ts";
import type { Serve } from "./play.ts";

/** A fight, and a token of every kind: those that open it, and those that must not. */
async function everyKindOfToken(server: TestServer) {
  const table = await TestTable.fight(server);
  const [player, coGm, removed, lost] = [
    await table.seat("Ann"),
    await table.seat("Co", "Asha"),
    await table.seat("Gone"),
    await table.seat("Lost"),
  ];
  await table.do({ type: "promote", seat: coGm.id, gm: true });
  await table.do({ type: "promote", seat: removed.id, gm: true });
  await table.do({ type: "removeSeat", seat: removed.id });
  await table.reissue(lost.id);
  const old = { ...table.keys };
  table.keys.inviteToken = await table.reissue("invite");
  table.keys.watchToken = await table.reissue("watch");
  table.keys.gmToken = await table.reissue("gm");
  const other = await TestTable.create(server);
  const { gmToken: gm, inviteToken: invite, watchToken: watcher } = table.keys;
  const strangers = [
    ...[old, other.keys].flatMap((keys) => [keys.gmToken, keys.inviteToken, keys.watchToken]),
    (await other.seat("Ann")).token,
    removed.token,
    lost.token,
    (await server.context.store.tokens(table.id)).get("gm")!,
    "gm",
  ];
  return {
    table,
    holders: { gm, coGm: coGm.token, player: player.token, watcher, invite },
    strangers,
  };
}

const VIEWERS = ["gm", "coGm", "player", "watcher"];
const GMS = ["gm", "coGm"];
const PEOPLE = [...GMS, "player"];
/** These take no encounter's token. Those that create one ask for the host's key. */
const OF_NO_ENCOUNTER = [
  "/campaign-imports",
  "/campaigns",
  "/encounters",
  "/imports",
  "/info",
  "/places",
  "/places/{id}",
  "/rulesets",
  "/ruleset-summaries",
  "/rulesets/{id}",
  "/rulesets/{id}/sheet",
];

export function accessSuite(serve: Serve): void {
  test("every route under an encounter lets in only those whom it is for", async () => {
    const server = await serve({ noticeRanges: [LOOPBACK] });
    const { url: nowhere, close } = await standIn();
    onTestFinished(close);
    const { table, holders, strangers } = await everyKindOfToken(server);
    const chat = { id: "hello", type: "chat", text: "Hello" };
    const routes: [route: string, who: string[], body?: unknown][] = [
      ["GET /view", VIEWERS],
      ["GET /view?as=watcher", GMS],
      ["GET /view?at=0", VIEWERS],
      ["GET /view?at=0&as=gm", GMS],
      ...["history", "summary", "story"].flatMap((path): typeof routes => [
        [`GET /${path}`, VIEWERS],
        [`GET /${path}?as=gm`, GMS],
      ]),
      ["GET /feed?before=none", VIEWERS],
      ["GET /feed?before=none&as=gm", GMS],
      ["GET /replay", VIEWERS],
      ["GET /replay?as=gm", []],
      ["POST /branches", GMS, {}],
      ["GET /log", GMS],
      ["GET /campaign", VIEWERS],
      ["GET /next", GMS],
      ["POST /next", GMS],
      ["GET /undo", GMS],
      ["GET /invitation", ["invite"]],
      ["GET /pictures/none", VIEWERS],
      ["GET /pictures/none/tiles", VIEWERS],
      ["GET /pictures/none/tiles/0/0/0", VIEWERS],
      ["POST /seats", ["invite"], { name: "New" }],
      ["POST /commands", [...GMS, "player"], chat],
      ["POST /preview", VIEWERS, { prompt: "none", option: "none" }],
      ["GET /options?prompt=none", VIEWERS],
      ["GET /lines/none", VIEWERS],
      ["POST /pictures", GMS, PNG],
      ["POST /map", GMS, Buffer.from('{"resolution": {"map_size": {"x": 3, "y": 3}}}')],
      ["POST /roster", [...GMS, "player"], Buffer.from("name\nEve\n")],
      ["GET /notices", PEOPLE],
      ["DELETE /notices", PEOPLE],
      ["POST /notices/devices", PEOPLE, new TestDevice(nowhere).subscription],
      ["DELETE /notices/devices/none", PEOPLE],
      ["POST /notices/devices/none/test", PEOPLE],
      ["PUT /notices/mention", PEOPLE, { member: "" }],
      ["PUT /notices/channel", GMS, { service: "slack", url: nowhere }],
      ["DELETE /notices/channel", GMS],
      ["POST /notices/channel/test", GMS],
      ["POST /links", GMS, { holder: "invite" }],
      ["POST /tokens", GMS, { holder: "nobody" }],
    ];
    for (const [route, who, body] of routes) {
      for (const [holder, token] of Object.entries(holders)) {
        const { status } = await table.call(route, { token, body });
        if (who.includes(holder))
          expect([200, 201, 404, 409], `${route} ${holder}`).toContain(status);
        else expect(status, `${route} ${holder}`).toBe(403);
      }
    }
    for (const token of [holders.player, holders.watcher, holders.invite]) {
      expect((await table.call("DELETE", { token })).status).toBe(403);
    }

    // Read from the server's own list, so that no route can be added without a guard.
    const { paths } = JSON.parse((await callApi(server.url, "GET /openapi.json")).text);
    const guarded = Object.keys(paths).filter((path) => path.startsWith("/api/v1/encounters/{id}"));
    const tried = [
      "DELETE ",
      ...routes.map(([route]) => route.split("?")[0]!.replaceAll(/\d+/g, "none")),
    ];
    expect(
      Object.keys(paths)
        .filter((path) => !guarded.includes(path) && !path.startsWith("/api/v1/campaigns/{id}"))
        .sort(),
    ).toEqual(OF_NO_ENCOUNTER.map((path) => `/api/v1${path}`).sort());
    for (const path of guarded) {
      for (const method of Object.keys(paths[path])) {
        const route = `${method.toUpperCase()} ${path.split("{id}")[1]!.replaceAll(/\{\w+\}/g, "none")}`;
        expect(tried).toContain(route);
        for (const token of [...strangers, undefined]) {
          expect((await table.call(route, { token })).status, route).toBe(401);
        }
      }
    }
    expect((await table.call(`GET /view?token=${holders.gm}`, { token: undefined })).status).toBe(
      401,
    );
  }, 180_000);

  test("every command is refused to all who may not send it, by HTTP and by socket", async () => {
    const { table, holders, strangers } = await everyKindOfToken(await serve());
    const commands = await everyCommand(table);
    const types = Command.options.map(({ shape }) => shape.type.value);
    expect(commands.map(({ type }) => type).sort()).toEqual(types.sort());
    const [player, watcher] = [
      await table.connect(holders.player),
      await table.connect(holders.watcher),
    ];
    const log = await table.commits();

    for (const command of commands) {
      for (const token of strangers) expect((await table.send(command, token)).status).toBe(401);
      for (const token of [holders.watcher, holders.invite]) {
        expect((await table.send(command, token)).status).toBe(403);
      }
      expect(await watcher.send(command)).toMatchObject({ code: "forbidden" });
      if (["chat", "askUndo", "proposeCharacter"].includes(command.type)) continue;
      const { status, body } = await table.send(command, holders.player);
      const forPlayers =
        /^(answer|draft|stepIn|anytime|door|orders|claim|release|dismiss|askReopen)$/.test(
          command.type,
        );
      expect(forPlayers ? [403, 409] : [403], command.type).toContain(status);
      expect(await player.send(command)).toEqual(body.error);
    }
    for (const type of ["join", "timeout", "reissue", "create"]) {
      expect((await table.send({ type } as never)).status).toBe(400);
    }
    expect(await table.commits()).toEqual(log);

    for (const command of commands.filter(
      ({ type }) => !/^(claim|askUndo|askReopen|proposeCharacter)$/.test(type),
    )) {
      for (const token of [holders.gm, holders.coGm]) {
        expect([200, 409], command.type).toContain((await table.send(command, token)).status);
      }
    }
  });

  test("a handshake is refused with its cause", async () => {
    const { table, holders, strangers } = await everyKindOfToken(await serve());
    const refused = (code: string) => ({ data: { code } });
    for (const token of strangers) {
      await expect(table.connect(token)).rejects.toMatchObject(refused("unauthorised"));
    }
    await expect(table.connect(holders.invite)).rejects.toMatchObject(refused("forbidden"));
    const auth = { protocol: 1, encounter: table.id, token: holders.gm };
    for (const [change, code] of [
      [{ protocol: 2 }, "malformed"],
      [{ token: { length: 1 } }, "malformed"],
      [{ encounter: "missing" }, "not-found"],
      [{ encounter: "}*{" }, "not-found"],
    ] as const) {
      await expect(table.connect("", { auth: { ...auth, ...change } })).rejects.toMatchObject(
        refused(code),
      );
    }
  });

  test("removing a seat, reissuing a token and deleting each close the sockets concerned", async () => {
    const server = await serve({ pace: { pollMs: 600_000 } });
    const table = await TestTable.fight(server);
    const [annSeat, coSeat] = [await table.seat("Ann"), await table.seat("Co")];
    await table.do({ type: "promote", seat: coSeat.id, gm: true });
    const [gm, ann, co, watcher] = await Promise.all([
      table.connect(),
      table.connect(annSeat.token),
      table.connect(coSeat.token),
      table.connect(table.keys.watchToken),
    ]);

    await gm.do({ type: "removeSeat", seat: annSeat.id });
    await co.do({ type: "removeSeat", seat: coSeat.id });
    const fresh = await table.connect(await table.reissue("watch"));
    for (const client of [ann, co, watcher]) {
      await client.closed();
      expect(client.notices).toEqual(["revoked"]);
    }
    expect(ann.all("update")).toEqual([]);

    expect((await table.call("DELETE")).status).toBe(200);
    for (const client of [gm, fresh]) {
      await client.closed();
      expect(client.notices).toEqual(["deleted"]);
    }
    expect((await table.call("GET /view")).status).toBe(404);
    expect(await server.context.store.list()).not.toContain(table.id);
  });

  test("no token is in the store, the encounter's log or the server's", async () => {
    const server = await serve({ logLevel: "debug" });
    const { table, holders, strangers } = await everyKindOfToken(server);
    await table.connect(holders.player);
    await table.call(`GET /nowhere?token=${holders.gm}`);
    const kept = [
      ...(await server.context.store.tokens(table.id)).values(),
      (await table.call("GET /log")).text,
      ...server.logged,
    ].join();
    expect(server.logged.map((line) => JSON.parse(line).msg)).toContain("token reissued");
    for (const token of [...Object.values(holders), ...strangers.slice(0, -2)]) {
      expect(kept).not.toContain(token);
    }
  });

  test("a picture is judged by its bytes, and a player gets it only once it has been on the map", async () => {
    const server = await serve({ limits: { pictureBytes: 1000 } });
    const table = await TestTable.fight(server);
    const { token } = await table.seat("Ann");
    const upload = (body: Buffer) =>
      table.call<{ id: string }>("POST /pictures", {
        body,
        headers: { "content-type": "image/png" },
      });
    expect((await upload(Buffer.from("<svg onload='alert(1)'></svg>"))).status).toBe(400);
    expect((await upload(Buffer.alloc(0))).status).toBe(400);
    expect((await upload(Buffer.concat([PNG, Buffer.alloc(1000)]))).status).toBe(413);
    const { id } = (await upload(PNG)).body;
    const webp = (await upload(await sharp(PNG).webp().toBuffer())).body.id;
    const statusFor = async (picture: string) =>
      (await table.call(`GET /pictures/${picture}`, { token })).status;

    expect((await table.call(`GET /pictures/${webp}`)).headers.get("content-type")).toBe(
      "image/webp",
    );
    expect(await statusFor(id)).toBe(404);
    await table.do({ type: "board", size: { width: 5, height: 5 } });
    await table.do({ type: "picture", picture: { id, x: 0, y: 0, hexWidthPx: 50 } });
    expect((await table.call(`GET /pictures/${id}`, { token })).text).toBe(PNG.toString());
    await table.do({ type: "picture", picture: null });
    expect([await statusFor(id), await statusFor(webp)]).toEqual([200, 404]);
    expect((await (await TestTable.create(server)).call(`GET /pictures/${id}`)).status).toBe(404);
  });
}
