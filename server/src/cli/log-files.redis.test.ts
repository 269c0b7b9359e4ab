import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCli } from "../testing/cli.ts";
import { stoppedAfterTest } from "../testing/redis-fixtures.ts";
import { startRedis } from "../testing/redis-server.ts";
import { PNG } from "../testing/test-pictures.ts";
import { tempFolder, testServer } from "../testing/test-server.ts";
import { TestTable } from "../testing/test-table.ts";

describe("riposte export and import", () => {
  test("carry every encounter and its pictures from SQLite to Redis, past a bad file", async () => {
    const old = await testServer();
    const [table, other] = [await TestTable.fight(old), await TestTable.create(old)];
    const { id } = (await table.call<{ id: string }>("POST /pictures", { body: PNG })).body;
    await table.do({ type: "board", size: { width: 5, height: 5 } });
    await table.do({ type: "picture", picture: { id, x: 0, y: 0, hexWidthPx: 50 } });
    const out = tempFolder();
    const data = ["--data", old.context.config.dataDir];
    expect((await runCli(["export", "--all", "--out", out, ...data])).code).toBe(0);
    expect(await runCli(["export", "missing", "--out", out, ...data])).toMatchObject({
      code: 1,
      err: expect.stringContaining("no such encounter"),
    });
    expect(await runCli(["export", "missing", ...data])).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^missing: There is no such encounter.*\n$/),
    });
    const typo = join(out, "typo");
    expect(await runCli(["export", "--all", "--out", out, "--data", typo])).toMatchObject({
      code: 1,
      err: `There is no store in ${typo}. Name its folder with --data.\n`,
    });
    const names = [`${other.id}.jsonl`, `${table.id}.jsonl`, `${table.id}.pictures`];
    expect(readdirSync(out).sort()).toEqual(names.toSorted());
    const [cut, whole] = names.map((name) => join(out, name));
    expect(readFileSync(whole, "utf8")).toBe((await table.call("GET /log")).text);
    writeFileSync(cut, readFileSync(cut).subarray(0, -9));

    const { url: redisUrl } = await stoppedAfterTest(startRedis());
    const {
      code,
      out: printed,
      err,
    } = await runCli(["import", cut, whole, "--json"], {
      REDIS_URL: redisUrl,
    });
    expect([code, err]).toEqual([1, `${cut}: Line 2: Commit 1 does not end in a hash.\n`]);
    const server = await testServer({ redisUrl });
    const moved = new TestTable(server.url, JSON.parse(printed)[0]);
    expect(await server.context.store.list()).toEqual([moved.id]);
    expect(await moved.view()).toEqual(await table.view());
    expect((await moved.call(`GET /pictures/${id}`)).text).toBe(PNG.toString());
    await moved.do({ type: "autoplay" });
  });
});
