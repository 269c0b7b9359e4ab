import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { stoppedAfterTest } from "../../testing/redis-fixtures.ts";
import { startRedis } from "../../testing/redis-server.ts";
import { findDeployment } from "./clients.ts";
import { Connection, TICK_MS } from "./connection.ts";
import { parseRedisUrl } from "./url.ts";

test("a busy server's backlog of commands is not taken for a silent Redis", async () => {
  const redis = await stoppedAfterTest(startRedis());
  const deadlineMs = 12 * TICK_MS;
  const url = parseRedisUrl(redis.url);
  const deployment = await findDeployment(url, { tls: false, serverName: "", deadlineMs });
  const connection = new Connection(deployment, deadlineMs);
  onTestFinished(() => connection.close());
  await connection.connect();

  const key = "k".repeat(4000);
  const backlog = { replies: undefined };
  void Promise.all(Array.from({ length: 200 }, () => connection.send(key, ["EXISTS", key])))
    .catch((error) => error)
    .then((replies) => Object.assign(backlog, { replies }));
  while (!backlog.replies) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, TICK_MS);
    await nextTurn();
  }
  expect(backlog.replies).toEqual(Array(200).fill(0));
});
