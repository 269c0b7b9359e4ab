import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test, vi } from "vitest";
import { appendNth, entries, headAt } from "../../testing/log-entries.ts";
import { storeContract } from "../../testing/store-contract.ts";
import { openStore } from "../open-store.ts";
import { openDatabase } from "./database.ts";
import { DATABASE_FILE, SqliteStore } from "./sqlite-store.ts";

const root = mkdtempSync(join(tmpdir(), "riposte-sqlite-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const newFolder = () => mkdtempSync(join(root, "data-"));

function openWithDatabase(folder = newFolder()) {
  const db = openDatabase(join(folder, DATABASE_FILE));
  return { db, store: new SqliteStore(db, "test") };
}

describe("the contract", () => {
  storeContract(() => openStore({ dataDir: join(root, "made", "on demand") }));
});

test("every commit is synced to a write-ahead log", () => {
  const { db } = openWithDatabase();
  expect(db.prepare("PRAGMA journal_mode").raw().get()).toEqual(["wal"]);
  expect(db.prepare("PRAGMA synchronous").raw().get()).toEqual([2]);
});

test("appends that arrive together share one commit, and are confirmed after it", async () => {
  const { db, store } = openWithDatabase();
  const exec = vi.spyOn(db, "exec");
  const commits = () => exec.mock.calls.filter(([sql]) => sql === "COMMIT").length;
  const confirmed = ["a", "b", "c"].map((id) => appendNth(store, id, 1).then(commits));
  expect(await Promise.all(confirmed)).toEqual([1, 1, 1]);
});

test("a full file refuses, keeps what it has, and goes on once there is room", async () => {
  const { db, store } = openWithDatabase();
  await appendNth(store, "a", 1);
  db.exec("PRAGMA max_page_count = 20");
  const outcomes = await Promise.all([
    appendNth(store, "b", 1),
    appendNth(store, "a", 2, { line: "x".repeat(200_000) }),
  ]);
  const refusal = { outcome: "refused", reason: expect.stringContaining("full") };
  expect(outcomes).toEqual([refusal, refusal]);
  await expect(store.create("c", entries(5000))).rejects.toThrow("full");
  expect(await store.list()).toEqual(["a"]);
  db.exec("PRAGMA max_page_count = 100000");
  expect(await appendNth(store, "a", 2)).toEqual({ outcome: "appended" });
});

test("other tables play on during an import, and one cut short is swept away later", async () => {
  const folder = newFolder();
  const { store } = openWithDatabase(folder);
  const importing = store.create("long", entries(20_000));
  for (const seq of [1, 2, 3]) await appendNth(store, "a", seq);
  await store.close();
  await expect(importing).rejects.toThrow("closed");

  const { db, store: reopened } = openWithDatabase(folder);
  const rows = () => (db.prepare("SELECT count(*) FROM entries").raw().get() as [number])[0];
  expect(await reopened.list()).toEqual(["a"]);
  expect(rows()).toBeGreaterThan(3);
  db.exec("UPDATE logs SET started_at = 0");
  await reopened.create("b", entries(2));
  expect(rows()).toBe(5);
  await reopened.remove("a");
  expect(rows()).toBe(2);
});

test("a write lock held too long by another process refuses, and reads go on", async () => {
  const folder = newFolder();
  const { db, store } = openWithDatabase(folder);
  const rival = openWithDatabase(folder).db;
  db.exec("PRAGMA busy_timeout = 10");
  rival.exec("BEGIN IMMEDIATE");
  expect(await appendNth(store, "a", 1)).toMatchObject({ outcome: "refused" });
  expect(await store.head("a")).toEqual(headAt(0));
  rival.exec("ROLLBACK");
  expect(await appendNth(store, "a", 1)).toEqual({ outcome: "appended" });
});

test("processes that race on a new file, and die unclosed, lose no commit", async () => {
  const dataDir = newFolder();
  const writer = `
    import { openStore } from ${JSON.stringify(new URL("../open-store.ts", import.meta.url).href)};
    const [, dataDir, name] = process.argv;
    const store = await openStore({ dataDir });
    for (let n = 0; n < 40; ) {
      const head = await store.head("a");
      const line = name + n;
      const entry = { seq: head.seq + 1, hash: line, commandKey: line, line };
      if ((await store.append("a", head, entry)).outcome === "appended") n++;
    }
    process.kill(process.pid, "SIGKILL");`;
  const names = ["x", "y", "z"];
  const flags = ["--import", "tsx", "--input-type=module", "-e", writer, dataDir];
  const run = (name: string) =>
    expect(promisify(execFile)(process.execPath, [...flags, name])).rejects.toMatchObject({
      signal: "SIGKILL",
    });
  await Promise.all(names.map(run));
  const lines = await (await openStore({ dataDir })).read("a", 1, 1000);
  const written = names.flatMap((name) => Array.from({ length: 40 }, (_, n) => name + n));
  expect(lines.toSorted()).toEqual(written.toSorted());
}, 60_000);

test("once the store is closed, a copy of its one file is a whole backup", async () => {
  const [from, to] = [newFolder(), newFolder()];
  const store = await openStore({ dataDir: from });
  await store.create("a", entries(3));
  await store.head("a");
  await store.close();
  copyFileSync(join(from, DATABASE_FILE), join(to, DATABASE_FILE));
  expect(await (await openStore({ dataDir: to })).head("a")).toEqual(headAt(3));
});

test("a file from a newer release is refused by its version, and left alone", async () => {
  const dataDir = newFolder();
  const { db } = openWithDatabase(dataDir);
  db.exec("PRAGMA user_version = 7");
  await expect(openStore({ dataDir })).rejects.toThrow(/schema version 7.*upgrade Riposte/);
  expect(db.prepare("PRAGMA user_version").raw().get()).toEqual([7]);
});

test("a folder that cannot be made is one line that says what to do", async () => {
  const file = join(newFolder(), "file");
  writeFileSync(file, "");
  await expect(openStore({ dataDir: join(file, "data") })).rejects.toThrow(
    /^Cannot keep encounters in .*: set RIPOSTE_DATA .*$/,
  );
});

test("a file that is not a database is named as such", async () => {
  const dataDir = newFolder();
  writeFileSync(join(dataDir, DATABASE_FILE), "not a database ".repeat(100));
  await expect(openStore({ dataDir })).rejects.toThrow(/is damaged.*backup/);
});
