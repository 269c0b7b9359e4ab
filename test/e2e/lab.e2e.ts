import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import {
  dialog,
  expect as usually,
  expectAccessible,
  fromMenu,
  PHONE,
  test,
} from "./test-server.ts";

const BIN = fileURLToPath(new URL("../../bin/riposte.js", import.meta.url));

// Fights take the processor's time, of which a busy machine has little.
const expect = usually.configure({ timeout: 90_000 });

const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const status = (page: Page, text: string | RegExp) =>
  page.getByRole("status").filter({ hasText: text });

async function play(page: Page, fights: number) {
  await page.getByLabel("Fights", { exact: true }).fill(String(fights));
  await page.getByRole("button", { name: "Play the fights" }).click();
}

test("two rules are compared on a sample, with the command line's result", async ({ server }) => {
  const page = await server.visit("/");
  await page.getByRole("radio", { name: /DragonQuest/ }).check();
  await page.getByRole("link", { name: "the lab" }).click();
  await expect(page.getByText("This measures the automatic player, not people.")).toBeVisible();

  await page.getByText("Change or compare house rules").click();
  await page.getByLabel("Compare two sets of rules").check();
  await page
    .getByRole("group", { name: "Options B" })
    .getByRole("combobox")
    .selectOption("proposed");
  await page.getByLabel("Seed").fill("7");
  await play(page, 10);
  await expect(status(page, "Played 10 of 10 fights under each set of rules.")).toBeVisible();

  const flags = "--ruleset dragonquest --versus evade=proposed --fights 10 --seed 7 --json";
  const report = JSON.parse(
    execFileSync(process.execPath, [BIN, "simulate", ...flags.split(" ")], { encoding: "utf8" }),
  );
  const shares = (counts: number[][]) =>
    counts.flat().map((count) => `${(count * 10).toFixed(1)}%`);
  const sets = [report, report.versus];
  await expect(panel(page, "Who wins").locator(".lab-share")).toHaveText(
    shares(Object.keys(report.wins).map((side) => sets.map(({ wins }) => wins[side]))),
  );
  await expect(panel(page, "Who falls").locator(".lab-share")).toHaveText(
    shares(
      report.combatants.map((_: unknown, at: number) => sets.map((set) => set.combatants[at].fell)),
    ),
  );
  await expect(panel(page, "How long it lasts")).toContainText(
    `B ${report.versus.meanRounds.toFixed(1)} pulses on average`,
  );
  await expect(panel(page, "From A to B")).toContainText(/points \(.+ to .+\)/);
  await expect(
    panel(page, "What was tried").getByRole("rowheader", { name: "Evade" }),
  ).toBeVisible();
  await expectAccessible(page);
});

test("a GM asks how deadly the fight is, stops early, and the table is untouched", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform", sample: true });
  // Nobody acts: one who fell to a lucky roll would rightly be left out of the report.
  await fight.send({ type: "start" });
  const before = await fight.view();
  const gm = await fight.gm({ ...PHONE, colorScheme: "dark" });

  await fromMenu(gm, "How deadly is this fight?");
  await expect(dialog(gm).getByLabel("Play from")).toContainText("Where it stands (Round 1)");
  await play(gm, 100_000);
  await expect(gm.getByRole("progressbar", { name: "Fights played" })).toHaveAttribute(
    "value",
    /^[1-9]/,
  );
  await gm.getByRole("button", { name: "Stop" }).click();

  await expect(status(gm, /^Stopped after [1-9][\d,]* of 100,000 fights/)).toBeVisible();
  await expect.poll(() => gm.workers()).toEqual([]);
  for (const { name } of before.combatants)
    await expect(panel(gm, "Who falls")).toContainText(name);
  await expectAccessible(gm);
  expect(await fight.view()).toEqual(before);
});

test("a log file is played, and what cannot be played says why", async ({ server }) => {
  const fight = await server.create({ ruleset: "freeform" });
  const page = await server.visit("/lab", PHONE);
  const open = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "fight.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) });
  async function enlistAndOpen(name: string, side: string) {
    await fight.send({ type: "add", combatants: [{ name, side }] });
    const headers = { Authorization: `Bearer ${fight.keys.gmToken}` };
    const log = await fetch(`${server.url}/api/v1/encounters/${fight.keys.id}/log`, { headers });
    await open("name,side");
    await expect(page.getByRole("alert")).toContainText("This is not a Riposte log");
    await open(await log.text());
    await play(page, 10);
  }

  await enlistAndOpen("<b>Asha</b>", "Heroes");
  await expect(page.getByRole("alert")).toContainText('two sides, and only "Heroes" is able');

  await enlistAndOpen("Bran", "Foes");
  await expect(status(page, "Played 10 of 10 fights.")).toBeInViewport();
  await expect(panel(page, "Who wins")).toBeInViewport({ ratio: 1 });
  await expect(panel(page, "Who falls")).toContainText("<b>Asha</b>");
  await expectAccessible(page);
});
