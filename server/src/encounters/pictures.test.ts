import { expect, test } from "vitest";
import { PNG } from "../testing/test-pictures.ts";
import { testServer } from "../testing/test-server.ts";
import { TestTable } from "../testing/test-table.ts";
import { picturesIn } from "./pictures.ts";

test("a picture that was once on the map is found in the log, and a spectator may load it", async () => {
  const table = await TestTable.create(await testServer());
  const { id } = (await table.call<{ id: string }>("POST /pictures", { body: PNG })).body;
  await table.do({ type: "board", size: { width: 5, height: 5 } });
  await table.do({ type: "picture", picture: { id, x: 0, y: 0, hexWidthPx: 50 } });
  await table.do({ type: "picture", picture: null });
  const [, ...lines] = (await table.call("GET /log")).text.trimEnd().split("\n");
  expect(picturesIn(lines)).toEqual([id]);
  const token = table.keys.watchToken;
  expect((await table.call(`GET /pictures/${id}`, { token })).status).toBe(200);
});
