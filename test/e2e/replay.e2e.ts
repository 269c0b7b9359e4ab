import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { fighter, healthOf, skirmish } from "./skirmish.ts";
import {
  dialog,
  dock,
  expect,
  expectAccessible,
  fromMenu,
  now,
  option,
  PHONE,
  story,
  test,
  type TestServer,
} from "./test-server.ts";

const HIDDEN = "Xq7Zanthor";

/** Two rounds and an end, with a hidden foe, and a chandelier that was undone. */
async function foughtOut(server: TestServer) {
  const fight = await skirmish(server);
  await fight.send({ type: "add", combatants: [fighter(HIDDEN, "Foes", 1, { hidden: true })] });
  const ann = await fight.seat("Ann", "Asha");
  await fight.send(
    { type: "start" },
    { type: "freeAction", text: "The chandelier falls" },
    { type: "undo" },
  );
  while ((await fight.view()).round < 3) await fight.send({ type: "autoplay" });
  await fight.send({ type: "end" });
  return { fight, ann };
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const slider = (page: Page) => page.getByRole("slider", { name: "Moment" });
const watchAs = (page: Page) => page.getByRole("combobox", { name: "Watch as" });
const atMoment = (page: Page, moment: number) =>
  expect(dock(page)).toContainText(`Moment ${moment} of`);

async function download(page: Page, what: string) {
  await fromMenu(page, "Download");
  const arriving = page.waitForEvent("download");
  await press(page, what);
  const file = await arriving;
  await page.reload();
  const buffer = await readFile(await file.path());
  return { name: file.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

async function openInLobby(page: Page, file: Awaited<ReturnType<typeof download>>) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  await (await choosing).setFiles(file);
}

test("the GM steps, jumps, scrubs and plays through a fight, as anyone, undone moves and all", async ({
  server,
}) => {
  const { fight } = await foughtOut(server);
  const gm = await fight.gm();
  await fromMenu(gm, "Replay");
  await atMoment(gm, 6);
  await expect(now(gm)).toContainText("Round 1");
  await expect(gm.getByRole("main")).toContainText(HIDDEN);
  await expectAccessible(gm);

  await press(gm, "Step on");
  await atMoment(gm, 8);
  await gm.getByLabel("Show undone").check();
  await press(gm, "Step back");
  await expect(story(gm)).toContainText("The chandelier falls");
  await expect(dock(gm).getByText("Undone", { exact: true })).toBeVisible();

  await slider(gm).fill("0");
  await expect(now(gm)).toContainText("Preparing");
  await press(gm, "Next round");
  await press(gm, "Next round");
  await expect(now(gm)).toContainText("Round 2");

  await watchAs(gm).selectOption({ label: "Ann" });
  await expect(gm.getByRole("main")).not.toContainText(HIDDEN);
  await expect(now(gm)).toContainText("Round 2");
  await gm.getByLabel("Speed").selectOption("0.5");
  await press(gm, "Play");
  await press(gm, "Pause");
  await gm.getByLabel("Speed").selectOption("8");
  await press(gm, "Play");
  await expect(now(gm)).toContainText("Fight over");
  await expect(gm.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await press(gm, "Back to the table");
  await expect(option(gm, "Reopen the fight")).toBeVisible();
});

test("a player gets a summary and their own replay, and the GM's once it is opened", async ({
  server,
}) => {
  const { fight, ann } = await foughtOut(server);
  const [gm, player] = [await fight.gm(), await fight.open(ann, PHONE)];
  await option(player, "Summary").click();
  const took = 100 - (await healthOf(fight, "Asha"))!;
  await expect(dialog(player).getByRole("row", { name: "Asha" }).getByRole("cell")).toHaveText([
    "10",
    String(took),
    "–",
  ]);
  await expect(dialog(player).getByRole("img", { name: /health went from 100%/ })).toHaveCount(2);
  await expect(dialog(player)).not.toContainText(HIDDEN);
  await expectAccessible(player);

  await option(gm, "Summary").click();
  await gm.getByLabel("Players see the foes’ numbers").click();
  await expect(dialog(player).getByRole("img", { name: /health went from 100%/ })).toHaveCount(4);
  await expect(dialog(player)).not.toContainText(HIDDEN);
  await press(gm, "Close");

  await option(gm, "Replay").click();
  await press(gm, "Next round");
  await press(gm, "Step on");
  await atMoment(gm, 14);
  await press(gm, "Link to here");
  const link = await dialog(gm).getByRole("textbox").inputValue();
  expect(link).toBe(`${server.url}/e/${fight.keys.id}/replay?as=gm&at=13&round=2`);
  await press(gm, "Close");

  await player.goto(link);
  await expect(now(player)).toContainText("Round 2");
  await expect(watchAs(player).getByRole("option")).toHaveText(["Ann", "A spectator"]);
  expect(await player.content()).not.toContain(HIDDEN);
  await expectAccessible(player);

  await gm.getByLabel("Everyone may watch the replay as the GM").click();
  await expect(gm.getByLabel("Everyone may watch the replay as the GM")).toBeChecked();
  await player.goto(link);
  await atMoment(player, 14);
  await expect(story(player)).toContainText(HIDDEN);
  await expect(player.getByRole("button", { name: "Branch from here" })).toBeHidden();

  await expect((await server.visit(link)).getByRole("alert")).toContainText("Join with");
});

test("a log is imported and played on, a cut one is refused, and a replay file plays", async ({
  server,
}) => {
  const { fight } = await foughtOut(server);
  const gm = await fight.gm();
  const [log, replay] = [await download(gm, "The whole log"), await download(gm, "A replay")];
  expect([log.name, replay.name]).toEqual([
    "Ambush-at-the-ford.jsonl",
    "Ambush-at-the-ford.replay.jsonl",
  ]);
  expect(String(replay.buffer)).not.toContain(HIDDEN);

  const page = await server.visit("/");
  await openInLobby(page, { ...log, buffer: log.buffer.subarray(0, -9) });
  await expect(page.getByRole("alert")).toContainText(/was not opened. Line \d+: /);
  await openInLobby(page, log);
  await press(page, "Go to the table");
  await option(page, "Reopen the fight").click();
  await expect(now(page)).toContainText("Round 3");
  expect(page.url()).not.toContain(fight.keys.id);

  await page.goto("/");
  await openInLobby(page, { ...replay, buffer: replay.buffer.subarray(0, -9) });
  await expect(page.getByRole("alert")).toContainText(/Moment \d+ is damaged/);
  await page.locator("input[type=file]").setInputFiles(replay);
  await expect(now(page)).toContainText("Round 1");
  await slider(page).press("End");
  await expect(now(page)).toContainText("Fight over");
  await expect(story(page)).toContainText("Someone unseen");
});

test("the GM branches from a moment with another rule, and the first fight is untouched", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "dragonquest", sample: true });
  await fight.send({ type: "start" }, { type: "autoplay" }, { type: "end" });
  const before = await fight.view();
  const gm = await fight.gm();
  await fromMenu(gm, "Replay");
  await atMoment(gm, 2);
  await press(gm, "Branch from here");
  await dialog(gm).getByText("Options and house rules").click();
  const evade = () => dialog(gm).getByRole("combobox", { name: /^Evad/ });
  const usual = await evade().inputValue();
  const [other] = await evade().selectOption(
    await evade().locator("option:not(:checked)").first().getAttribute("value"),
  );
  expect(other).not.toBe(usual);
  await press(gm, "Play on");

  await expect(gm.getByRole("heading", { level: 1 })).toHaveText("What if: Ambush at the ford");
  await expect(story(gm)).toContainText("The GM changes the house rules.");
  await fromMenu(gm, "Auto-answer all");
  await fromMenu(gm, "Settings");
  await dialog(gm).getByText("Options and house rules").click();
  await expect(evade()).toHaveValue(other!);
  expect(await fight.view()).toEqual(before);

  await gm.goto("/");
  await press(gm, "Copy Ambush at the ford");
  await gm.getByRole("link", { name: "Resume Copy of Ambush at the ford" }).click();
  await expect(now(gm)).toContainText("Fight over");
});
