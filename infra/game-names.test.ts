import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gamesNamedOutsideRulesets } from "./game-names.js";

function problemsWith(file: string, text: string) {
  const root = mkdtempSync(join(tmpdir(), "riposte-names-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folders = ["engine", "protocol", "rulesets/vv"].map((name) => `shared/src/${name}`);
  for (const folder of [...folders, "server/src", "client/src", dirname(file)]) {
    mkdirSync(join(root, folder), { recursive: true });
  }
  writeFileSync(join(root, file), `\n${text}\n`);
  return gamesNamedOutsideRulesets(root);
}

test.each([
  ["server/src/http/create.ts", 'if (id === "vv") return;'],
  ["shared/src/engine/slots.ts", "const isVv = true;"],
  ["client/src/table/Order.tsx", "const VV_PHASES = 15;"],
  ["client/src/theme.css", ".game-vv {}"],
])("%s may not say %s", (file, text) => {
  expect(problemsWith(file, text)).toEqual([`${file}:2 names the game "vv"`]);
});

test.each([
  ["server/src/http/create.ts", "const savvy = true;"],
  ["server/src/http/create.test.ts", 'create("vv");'],
  ["shared/src/rulesets/index.ts", 'export { vv } from "./vv/index.ts";'],
])("%s may say %s", (file, text) => {
  expect(problemsWith(file, text)).toEqual([]);
});
