import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { appendNth, listen } from "../../testing/log-entries.ts";
import { stoppedAfterTest, storeForTest, untilHeard } from "../../testing/redis-fixtures.ts";
import { startRedis } from "../../testing/redis-server.ts";
import { openRedisStore } from "./redis-store.ts";

vi.setConfig({ testTimeout: 60_000 });

const password = "secret p@ss/word#";

test("TLS and a password work together, and the description has no password", async () => {
  const redis = await stoppedAfterTest(startRedis({ tls: true, password }));
  const store = await storeForTest(redis.url, { ca: redis.certificate });
  expect(await appendNth(store, "a", 1)).toEqual({ outcome: "appended" });
  expect(store.description).toBe(`Redis at rediss://127.0.0.1:${redis.port}`);
  const other = await storeForTest(redis.url, { ca: redis.certificate });
  await untilHeard(other, "a", await listen(store, "a"));
  await expect(openRedisStore(redis.url)).rejects.toThrow(/not trusted.*NODE_EXTRA_CA_CERTS/);
});

test.each(["", ":secret-but-wrong@", "nobody:secret@"])("the login %j fails", async (login) => {
  const redis = await stoppedAfterTest(startRedis({ password }));
  const opening = openRedisStore(`redis://${login}127.0.0.1:${redis.port}`);
  await expect(opening).rejects.toThrow(/^Redis at \S+ did not accept the password: .*$/);
  expect(inspect(await opening.catch((error: unknown) => error))).not.toContain("secret");
});

test.each(["kill", "freeze"] as const)("after a %s, opening fails in one line", async (fault) => {
  const redis = await stoppedAfterTest(startRedis({ password }));
  await redis[fault]();
  await expect(openRedisStore(redis.url, { deadlineMs: 250 })).rejects.toThrow(
    /^Cannot reach Redis at redis:\/\/127.0.0.1:\d+ \(.+\): start it.*embedded store\.$/,
  );
});

test("a URL's database keeps its encounters apart", async () => {
  const redis = await stoppedAfterTest(startRedis());
  const second = await storeForTest(`${redis.url}/2`);
  await appendNth(second, "a", 1);
  expect(await second.list()).toEqual(["a"]);
  expect(await (await storeForTest(redis.url)).list()).toEqual([]);
});

test("each setting that can lose a commit is warned of", async () => {
  const config = ["appendonly no", "appendfsync everysec", "maxmemory-policy allkeys-lru"];
  const redis = await stoppedAfterTest(startRedis({ config }));
  expect(await (await storeForTest(redis.url)).warnings()).toEqual(
    config.map((setting) => expect.stringContaining(`has ${setting}, so`)),
  );
});

test("a user without CONFIG, CLUSTER or channels can still append", async () => {
  const config = ["user gm on >pw ~riposte:* resetchannels +@all -config -cluster -pubsub"];
  const redis = await stoppedAfterTest(startRedis({ config }));
  const store = await storeForTest(`redis://gm:pw@127.0.0.1:${redis.port}`);
  expect(await appendNth(store, "a", 1)).toEqual({ outcome: "appended" });
  expect(await store.warnings()).toEqual([expect.stringContaining("does not allow CONFIG")]);
});
