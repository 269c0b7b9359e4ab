import { expect, test } from "vitest";
import { ProgressBar } from "./progress.ts";

function drawn(terminal) {
  const written = [];
  let nowMs = 0;
  const bar = new ProgressBar(
    2000,
    { ...terminal, write: (text) => written.push(text) },
    () => nowMs,
  );
  nowMs = 5000;
  bar.show(500);
  bar.show(510);
  bar.clear();
  return written.map((text) => text.replace("\r\u001b[K", ""));
}

test("a terminal gets a bar that fits it, no faster than it can be read, and then a clean line", () => {
  expect(drawn({ isTTY: true, columns: 80 })).toEqual([
    "[######------------------] 500 of 2,000 fights, 15 s left",
    "",
  ]);
  expect(drawn({ isTTY: true, columns: 10 })).toEqual(["[######--", ""]);
});

test("a pipe gets nothing", () => {
  expect(drawn({ isTTY: false })).toEqual([]);
});
