import { createHash } from "node:crypto";
import type { Commit } from "@riposte/shared/protocol";
import { expect, test } from "vitest";
import { DamagedLog, seal, unseal } from "./chain.ts";

const events: Commit["events"] = [{ type: "encounter.renamed", name: 'Mühle ,"hash":"' }];
const commit: Commit = { v: 1, seq: 2, id: "x", by: "gm", at: 5, command: "rename", events };
const previous = { seq: 1, hash: "ab".repeat(32) };

test("a line's hash is SHA-256 of the previous hash and its text without that field", () => {
  const hash = createHash("sha256")
    .update(previous.hash + JSON.stringify(commit))
    .digest("hex");
  const { line } = seal(commit, previous.hash);
  expect(line).toBe(JSON.stringify({ ...commit, hash }));
  expect(unseal(line, previous)).toEqual({ ...commit, hash });
});

test("a line with any character changed or cut, or out of its place, is refused", () => {
  const { line } = seal(commit, previous.hash);
  for (let at = 0; at < line.length; at++) {
    expect(() => unseal(`${line.slice(0, at)}~${line.slice(at + 1)}`, previous)).toThrow(
      DamagedLog,
    );
    expect(() => unseal(line.slice(0, at), previous)).toThrow(DamagedLog);
  }
  expect(() => unseal(line, { seq: 1, hash: "" })).toThrow("Commit 2 does not match its hash");
  expect(() => unseal(line, { ...previous, seq: 2 })).toThrow("Commit 3 has the wrong number");
});
