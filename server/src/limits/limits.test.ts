import { sweep } from "@riposte/shared/testing";
import { createConnection } from "node:net";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { everyCommand } from "../testing/every-command.ts";
import { until } from "../testing/redis-server.ts";
import { extended, note } from "../testing/suites/memory.ts";
import { replayed } from "../testing/suites/play.ts";
import { PNG } from "../testing/test-pictures.ts";
import { testServer } from "../testing/test-server.ts";
import { callApi, TestTable } from "../testing/test-table.ts";
import { Throttle } from "./throttle.ts";

const chat = { type: "chat", text: "Hello" } as const;
const creation = { body: { ruleset: "freeform", name: "Another" } };

describe("limits", () => {
  test("by default a table holds 200 combatants, 50 seats and 200 spectators", async () => {
    const table = await TestTable.create(await testServer());
    await table.do({ type: "add", combatants: [{ name: "Thug", count: 200 }] });
    for (let seat = 0; seat < 50; seat++) await table.seat(`Player ${seat}`);
    const crowd = [];
    for (let n = 0; n < 200; n++) crowd.push(await table.connect(table.keys.watchToken));
    await table.do(chat);
    for (const client of crowd) await client.sees("the chat", (view) => view.chat.length === 1);
    expect(crowd[0]!.view).toMatchObject({ combatants: { length: 200 }, seats: { length: 50 } });
  });

  test("by default a fight goes on past 100,000 commits", async () => {
    const server = await testServer();
    const notes = Array.from({ length: 100_000 }, (_, n) => note(n));
    const table = await extended(server, await TestTable.fight(server), notes);
    const gm = await table.connect();
    expect(await table.do({ type: "autoplay" })).toBeGreaterThan(100_000);
    await gm.do({ type: "undo", to: 50_008 });
    expect(gm.view.feed.at(-1)?.text).toBe("Note 49999");
  });

  test("a full encounter refuses more, names the limit, and still confirms a repeat", async () => {
    const limits = { combatants: 3, seats: 1, spectators: 1, seatSockets: 1, commits: 4 };
    const server = await testServer({ limits });
    const table = await TestTable.create(server);
    const add = (count: number) =>
      table.send({ type: "add", combatants: [{ name: "Thug", count }] });
    expect([(await add(1000)).status, (await add(2)).status]).toEqual([413, 200]);
    expect((await add(2)).body.error?.message).toContain("at most 3 combatants");
    await table.seat("Ann");
    await expect(table.seat("Bob")).rejects.toThrow("at most 1 seats");
    for (const token of [table.keys.watchToken, table.keys.gmToken]) {
      await table.connect(token);
      await expect(table.connect(token)).rejects.toMatchObject({ data: { code: "too-many" } });
    }
    const statuses = [];
    for (const id of ["last", "over", "last"])
      statuses.push((await table.send(chat, undefined, id)).status);
    expect(statuses).toEqual([200, 413, 200]);
    expect((await server.context.store.tokens(table.id)).size).toBe(4);
  });

  test("size and nesting are bounded alike by HTTP and by socket, and a GM may send more", async () => {
    const table = await TestTable.create(await testServer({ limits: { messageBytes: 200_000 } }));
    const { token } = await table.seat("Ann");
    const [gm, ann] = [await table.connect(), await table.connect(token)];
    const bring = (sheet: Record<string, unknown>) =>
      ({ type: "proposeCharacter", name: "Eve", sheet }) as const;
    const large = bring({ notes: "x".repeat(100_000) });
    const deep = bring({ notes: JSON.parse("[".repeat(500) + "]".repeat(500)) });
    const poisoned = bring(JSON.parse('{"__proto__": {"gm": true}}'));
    for (const [command, code] of [
      [large, "too-large"],
      [deep, "malformed"],
      [poisoned, "malformed"],
    ] as const) {
      expect((await table.send(command, token)).body.error?.code).toBe(code);
      expect((await ann.send(command))?.code).toBe(code);
    }
    expect((await ann.send(bring({ bytes: Buffer.alloc(3) })))?.code).toBe("malformed");
    expect((await gm.send(large))?.code).not.toBe("too-large");
    const huge = bring({ notes: "x".repeat(250_000) });
    expect([(await table.send(huge)).status, (await gm.send(huge))?.code]).toEqual([
      413,
      "too-large",
    ]);
  });

  test("a flooding player is refused, then dropped, while the others play", async () => {
    const table = await TestTable.fight(await testServer());
    const flooder = await table.connect((await table.seat("Flo")).token);
    const ann = await table.connect((await table.seat("Ann")).token);
    const flood = Promise.all(Array.from({ length: 8000 }, () => flooder.send(chat)));
    await ann.do(chat);
    await flooder.closed();
    expect((await flood).filter((refusal) => refusal?.code === "too-many").length).toBeGreaterThan(
      1000,
    );
    await ann.do(chat);
  });

  test("large messages use up an address's allowance by their size", async () => {
    const table = await TestTable.create(await testServer({ limits: { addressRate: 100 } }));
    const watcher = await table.connect(table.keys.watchToken);
    for (let n = 0; n < 20; n++) watcher.socket.emit("ping", "x".repeat(100_000));
    await watcher.closed();
    expect(watcher.all("refused").length).toBeLessThan(20);
  });

  test("a seat has one rate for both transports, and rates can be switched off", async () => {
    for (const rateLimits of [true, false]) {
      const table = await TestTable.create(
        await testServer({ limits: { playerRate: 1 }, rateLimits }),
      );
      const { token } = await table.seat("Ann");
      await (await table.connect(token)).do(chat);
      const { status, headers } = await table.send(chat, token);
      expect([status, headers.get("retry-after")]).toEqual(rateLimits ? [429, "1"] : [200, null]);
      await table.do(chat);
    }
  });

  test("a forwarded address counts only behind a trusted proxy, and only as that proxy wrote it", async () => {
    const statuses = async (trustProxy: number, ...forwarded: string[]) => {
      const { url } = await testServer({ trustProxy, limits: { createRate: 1 } });
      const seen = [];
      for (const address of forwarded) {
        const headers = { "x-forwarded-for": address };
        seen.push((await callApi(url, "POST /encounters", { ...creation, headers })).status);
      }
      return seen;
    };
    expect(await statuses(0, "192.0.2.1", "192.0.2.2")).toEqual([201, 429]);
    expect(await statuses(1, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1")).toEqual([
      201, 201, 429,
    ]);
    expect(await statuses(1, "2001:db8::1", "2001:db8:0:0:f::2", "2001:db8:0:1::1")).toEqual([
      201, 429, 201,
    ]);
  });

  test("an address has a bounded number of sockets, and gets one back when it closes", async () => {
    const table = await TestTable.create(await testServer({ limits: { addressSockets: 2 } }));
    const [first] = [await table.connect(), await table.connect()];
    await expect(table.connect()).rejects.toThrow();
    first.close();
    await until("there is room", () => table.connect().then(Boolean, () => false));
  });

  test("a reader that stalls is dropped, and one that reads is not", async () => {
    const server = await testServer({ limits: { backlogBytes: 500_000 } });
    const table = await TestTable.create(server);
    await table.do({ type: "add", combatants: [{ name: "Thug", count: 300 }] });
    const [stalled, reader] = [await table.connect(), await table.connect()];
    Reflect.get(stalled.socket.io.engine.transport, "ws").pause();
    for (let views = 0; views < 2000 && server.context.counters.stalledReaders === 0; views++) {
      stalled.socket.emit("resync");
      await reader.settle();
    }
    expect(server.context.counters.stalledReaders).toBe(1);
    await reader.do(chat);
    stalled.close();
  });

  test("an encounter's pictures have a total, and slow readers of one share a copy", async () => {
    const server = await testServer({ limits: { encounterPictureBytes: 30_000_000 } });
    const table = await TestTable.create(server);
    const body = Buffer.concat([PNG, Buffer.alloc(20_000_000)]);
    const upload = () => table.call<{ id: string }>("POST /pictures", { body });
    const { id } = (await upload()).body;
    expect(await upload()).toMatchObject({
      status: 413,
      text: expect.stringContaining("at most 30000000 bytes of pictures"),
    });

    const reads = vi.spyOn(server.context.store, "picture");
    const ask = () =>
      fetch(`${server.url}/api/v1/encounters/${table.id}/pictures/${id}`, {
        headers: { authorization: `Bearer ${table.keys.gmToken}` },
      });
    const unread = [...(await Promise.all([ask(), ask()])), await ask()];
    expect(unread.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(reads).toHaveBeenCalledOnce();
    for (const reply of unread) await reply.body!.cancel();
  });

  test("an address that leaves large replies unread gets no more until it hangs up", async () => {
    const server = await testServer({ trustProxy: 1, limits: { addressBacklogBytes: 500_000 } });
    const table = await TestTable.create(server);
    await table.do({ type: "add", combatants: [{ name: "Thug", count: 300 }] });
    const statusFor = async (address: string) =>
      (await table.call("GET /view", { headers: { "x-forwarded-for": address } })).status;
    const request = `GET /api/v1/encounters/${table.id}/view HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.1\r\nAuthorization: Bearer ${table.keys.gmToken}\r\n\r\n`;
    const stalled = createConnection(server.port, "127.0.0.1").on("error", () => {});
    await until("it is refused", async () => {
      stalled.write(request.repeat(20));
      return (await statusFor("192.0.2.1")) === 429;
    });
    for (let n = 0; n < 10; n++) expect(await statusFor("192.0.2.2")).toBe(200);
    stalled.destroy();
    await until("it is served again", async () => (await statusFor("192.0.2.1")) === 200);
  });

  test("uploads that stall use up their address's backlog, and one alone never does", async () => {
    const server = await testServer({ limits: { addressBacklogBytes: 100_000 }, trustProxy: 1 });
    const table = await TestTable.create(server);
    const body = Buffer.concat([PNG, Buffer.alloc(300_000)]);
    const statusFor = async (address: string) => {
      const call = { body: { id: "x".repeat(30_000) }, headers: { "x-forwarded-for": address } };
      return (await table.call("POST /commands", call)).status;
    };
    expect((await table.call("POST /pictures", { body })).status).toBe(201);

    const stalled = createConnection(server.port, "127.0.0.1").on("error", () => {});
    stalled.write(
      `POST /api/v1/encounters/${table.id}/pictures HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.1\r\nAuthorization: Bearer ${table.keys.gmToken}\r\nContent-Type: image/png\r\nContent-Length: 999999\r\n\r\n`,
    );
    stalled.write(body);
    await until("it is refused", async () => (await statusFor("192.0.2.1")) === 429);
    expect(await statusFor("192.0.2.2")).toBe(400);
    stalled.destroy();
    await until("it is served again", async () => (await statusFor("192.0.2.1")) === 400);
  });

  test("a body that does not declare its length still counts by its size", async () => {
    const { url } = await testServer({ limits: { addressRate: 20 } });
    const statusFor = async (padding: number) => {
      const reply = await fetch(`${url}/api/v1/rulesets/freeform/sheet`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: new Blob(['{"sheet": {}}', " ".repeat(padding)]).stream(),
        duplex: "half",
      });
      return reply.status;
    };
    expect([await statusFor(0), await statusFor(0), await statusFor(60_000)]).toEqual([
      200, 200, 429,
    ]);
  });

  test("a branch pays for the pictures that it copies, and is no longer than an import", async () => {
    const server = await testServer({ limits: { uploadRate: 2, logBytes: 5000 } });
    const table = await TestTable.create(server);
    const { id } = (await table.call<{ id: string }>("POST /pictures", { body: PNG })).body;
    await table.do({ type: "board", size: { width: 5, height: 5 } });
    await table.do({ type: "picture", picture: { id, x: 0, y: 0, hexWidthPx: 50 } });
    const branch = async () => (await table.call("POST /branches", { body: {} })).status;
    expect([await branch(), await branch()]).toEqual([201, 429]);
    for (let n = 0; n < 3; n++) await table.do({ type: "chat", text: "x".repeat(2000) });
    expect(await branch()).toBe(413);
  });

  test("a request that never ends does not keep the server from stopping", async () => {
    const server = await testServer();
    const socket = createConnection(server.port, "127.0.0.1").on("error", () => {});
    socket
      .resume()
      .write(
        "POST /api/v1/encounters HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{",
      );
    await fetch(`${server.url}/healthz`);
    await server.close();
    await until("the request is cut", () => socket.destroyed);
  });

  test("an allowance comes back over its period", () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const throttle = new Throttle(2, "minute", "tries");
    const tries = () => [throttle.allows("a"), throttle.allows("a"), throttle.allows("a")];
    expect(tries()).toEqual([true, true, false]);
    vi.advanceTimersByTime(30_000);
    expect(tries()).toEqual([true, false, false]);
    vi.advanceTimersByTime(600_000);
    expect(tries()).toEqual([true, true, false]);
  });

  test("mangled commands are each answered, cause no fault, and leave a log that replays", async () => {
    const server = await testServer();
    const table = await TestTable.fight(server);
    const [gm, ann] = [
      await table.connect(),
      await table.connect((await table.seat("Ann", "Asha")).token),
    ];
    const commands = await everyCommand(table);
    const awkward = [
      "__proto__",
      "constructor",
      "toString",
      "",
      "\ud800",
      "99999d99999",
      -1,
      0,
      1e9,
      0.5,
      null,
      [],
      {},
    ];
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom(...awkward));
    const mangle = (value, route: number[], leaf: unknown): unknown => {
      const keys =
        value && typeof value === "object"
          ? Object.keys(value).filter((key) => key !== "type")
          : [];
      if (keys.length === 0 || route.length === 0) return leaf;
      const key = keys[route[0]! % keys.length]!;
      return Object.assign(structuredClone(value), {
        [key]: mangle(value[key], route.slice(1), leaf),
      });
    };
    const cases = fc.tuple(
      fc.constantFrom(...commands),
      fc.array(fc.nat(9), { minLength: 1, maxLength: 3 }),
      junk,
    );
    const codes = new Set();
    for (const [n, [command, route, leaf]] of fc
      .sample(cases, { seed: 7, numRuns: sweep(400) })
      .entries()) {
      const mangled = (n % 5 ? mangle(command, route, leaf) : command) as typeof command;
      const refusal =
        n % 2 ? (await table.send(mangled)).body.error : await (n % 4 ? gm : ann).send(mangled);
      expect(refusal?.code, JSON.stringify(mangled)).not.toBe("damaged");
      codes.add(refusal?.code);
    }
    for (const name of ["command", "preview", "ping", "resync", "error", "other"]) {
      for (const value of fc.sample(junk, { seed: 7, numRuns: 20 })) ann.socket.emit(name, value);
    }
    await Promise.all([ann.settle(), gm.settle()]);
    expect([...codes]).toEqual(
      expect.arrayContaining([undefined, "malformed", "forbidden", "stale"]),
    );
    expect(server.logged.filter((line) => line.includes("fault"))).toEqual([]);
    expect(gm.view).toEqual(await replayed(table));
  });
});
