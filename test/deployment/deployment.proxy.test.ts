import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import type { ServerConfig } from "../../server/src/config.ts";
import { stoppedAfterTest } from "../../server/src/testing/redis-fixtures.ts";
import { startRedis, until } from "../../server/src/testing/redis-server.ts";
import { replayed } from "../../server/src/testing/suites/play.ts";
import { PNG } from "../../server/src/testing/test-pictures.ts";
import { another, tempFolder, testServer } from "../../server/src/testing/test-server.ts";
import { TestTable } from "../../server/src/testing/test-table.ts";
import { startNginx } from "./nginx.ts";

const REDIS_CONF = fileURLToPath(new URL("../../infra/redis.conf", import.meta.url));
/** Set first, so that nothing but the file can make this Redis safe. */
const UNSAFE = ["appendonly no", "appendfsync no", "maxmemory-policy allkeys-lru"];

function durableRedis() {
  const config = [...UNSAFE, `include ${JSON.stringify(REDIS_CONF)}`];
  return stoppedAfterTest(startRedis({ password: "letters4nd0digits", config }));
}

/** What compose.yaml runs, without the containers. */
async function deployment(config: Partial<ServerConfig> = {}) {
  const redis = await durableRedis();
  const first = await testServer({ redisUrl: redis.url, trustProxy: 1, ...config });
  const nodes = [first, await another(first)] as const;
  return { nodes, proxy: await startNginx([nodes[0].port, nodes[1].port]) };
}

describe("infra/nginx.conf", () => {
  test("carries one table's sockets over TLS to both nodes, and passes over a dead one", async () => {
    const { nodes, proxy } = await deployment();
    const table = await TestTable.fight(nodes[0]);
    const seat = await table.seat("Ann", "Asha");
    const from = (origin: string) => ({
      ca: proxy.ca,
      extraHeaders: { origin },
      reconnection: true,
      reconnectionDelay: 50,
    });
    const outside = table.via(proxy);
    const gm = await outside.connect(table.keys.gmToken, from(proxy.url));
    const ann = await outside.connect(seat.token, from(proxy.url));
    await expect(outside.connect(seat.token, from("https://example.org"))).rejects.toThrow();
    for (const { url } of nodes) {
      expect(await (await fetch(`${url}/metrics`)).text()).toContain("\nriposte_sockets 1\n");
    }
    await gm.do({ type: "chat", text: "Across" });
    await ann.sees("the line", ({ chat }) => chat.length === 1);

    await nodes[1].close();
    await until("one of them is back", () => gm.all("sync").length + ann.all("sync").length === 3);
    await ann.do({ type: "chat", text: "Still here" });
    await gm.sees("the second line", ({ chat }) => chat.length === 2);
    expect(gm.view).toEqual(await replayed(table));
    for (let n = 0; n < 4; n++) expect((await proxy.call("/healthz")).status).toBe(200);
    for (const guest of [gm, ann]) guest.close();
    expect(proxy.logged()).toContain("/socket.io/");
    for (const token of [table.keys.gmToken, seat.token]) {
      expect(proxy.logged()).not.toContain(token);
    }
  });

  test("answers a picture that is too large in words, and keeps both nodes", async () => {
    const { nodes, proxy } = await deployment();
    const table = await TestTable.create(nodes[0]);
    const body = Buffer.concat([PNG, Buffer.alloc(25_000_000)]);
    for (let n = 0; n < 6; n++) {
      const upload = await proxy.call(`/api/v1/encounters/${table.id}/pictures`, {
        method: "POST",
        headers: { authorization: `Bearer ${table.keys.gmToken}`, "content-type": "image/png" },
        body,
      });
      expect(upload).toMatchObject({
        status: 413,
        text: expect.stringContaining("20971520 bytes"),
      });
      expect((await proxy.call("/healthz")).status).toBe(200);
    }
  });

  test("passes a large upload, hides the metrics, and lets no client name its address", async () => {
    const { nodes, proxy } = await deployment({ limits: { createRate: 1 } });
    const create = (address: string) =>
      proxy.call("/api/v1/encounters", {
        method: "POST",
        headers: {
          "content-type": "application/json",
          "x-forwarded-for": address,
          origin: proxy.url,
        },
        body: JSON.stringify({ ruleset: "freeform", name: "The old mill" }),
      });
    // Each node counts for itself, so two are let through.
    const replies = [];
    for (let n = 1; n <= 4; n++) replies.push(await create(`192.0.2.${n}`));
    expect(replies.map(({ status }) => status)).toEqual([201, 201, 429, 429]);

    const { id, gmToken } = JSON.parse(replies[0]!.text);
    const upload = await proxy.call(`/api/v1/encounters/${id}/pictures`, {
      method: "POST",
      headers: { authorization: `Bearer ${gmToken}`, "content-type": "image/png" },
      body: Buffer.concat([PNG, Buffer.alloc(3_000_000)]),
    });
    expect(upload.status).toBe(201);
    expect(upload.headers["strict-transport-security"]).toContain("max-age");

    expect((await fetch(`${nodes[0].url}/metrics`)).status).toBe(200);
    for (const path of ["/metrics", "/%6detrics", "//metrics"]) {
      expect((await proxy.call(path)).text, path).not.toContain("riposte_");
    }
    const plain = await fetch(`${proxy.plainUrl}/e/${id}`, { redirect: "manual" });
    expect(plain.headers.get("location")).toBe(`https://127.0.0.1/e/${id}`);
  });
});

describe("infra/redis.conf", () => {
  test("draws no warning, outlives a torn write, and is restored from its dump", async () => {
    const redis = await durableRedis();
    const server = await testServer({ redisUrl: redis.url });
    expect(server.warnings).toEqual([]);
    const table = await TestTable.fight(server);
    const gm = await table.connect();
    const backedUp = await table.commits();
    await redis.command("SAVE");
    const backup = join(tempFolder(), "backup.rdb");
    cpSync(join(redis.folder, "dump.rdb"), backup);
    await gm.do({ type: "chat", text: "After the backup" });
    const whole = await table.commits();
    const startAgain = async () => {
      await redis.start();
      // A view comes from memory, so only the log shows that Redis is back.
      await until("it serves", async () => (await table.call("GET /log")).status === 200);
    };

    await redis.kill();
    const files = join(redis.folder, "appendonlydir");
    const latest = readdirSync(files).find((name) => name.endsWith(".incr.aof"))!;
    appendFileSync(join(files, latest), "*3\r\n$4\r\nHSET\r\n$50\r\nhalf a wri");
    await startAgain();
    expect(await table.commits()).toEqual(whole);

    // As docs/redis.md has it.
    await redis.kill();
    rmSync(files, { recursive: true });
    mkdirSync(files);
    cpSync(backup, join(files, "backup.rdb"));
    writeFileSync(join(files, "appendonly.aof.manifest"), "file backup.rdb seq 1 type b\n");
    await startAgain();
    expect(await table.commits()).toEqual(backedUp);
    await until("the GM is told", () => gm.notices.includes("history-lost"));
    await table.do({ type: "chat", text: "After the restore" });
    await redis.kill();
    await startAgain();
    expect(await table.commits()).toHaveLength(backedUp.length + 1);
  });
});
