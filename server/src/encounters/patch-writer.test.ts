import { diff } from "@riposte/shared/protocol";
import { expect, test } from "vitest";
import { PatchWriter } from "./patch-writer.ts";

test("viewers who now share a part, but did not before, each get their own patch", () => {
  const feed = [{ id: "a" }, { id: "b" }, { id: "c" }];
  const after = { round: 2, feed };
  const writer = new PatchWriter();
  for (const lines of [2, 1, 1, 3]) {
    const before = { round: 1, feed: feed.slice(0, lines) };
    expect(JSON.parse(writer.write(before, after))).toEqual(diff(before, after));
  }
  expect(writer.write({ round: 2, feed: [...feed] }, after)).toBeUndefined();
});
