import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { hex } from "./board-pointer.ts";
import { onMap, scriptedPlayer, startWithRealDice, typeDice } from "./real-dice.ts";
import {
  dialog,
  expect,
  expectAccessible,
  fromMenu,
  option,
  PHONE,
  story,
  test,
} from "./test-server.ts";

const RETREAT = "g3.retreat.bonus";
const BONUS = "Bonus from a retreat";

const press = (page: Page, name: string) =>
  dialog(page).getByRole("button", { name, exact: true }).click();
const field = (page: Page, label: string) => dialog(page).getByLabel(label, { exact: true });
const rules = (page: Page) =>
  dialog(page).getByRole("list", { name: "Rules" }).getByRole("listitem");

async function lastDodge(page: Page) {
  const roll = story(page).locator("details").filter({ hasText: "Asha: Dodge" }).last();
  await roll.locator("summary").click();
  return roll;
}

test("a disputed roll leads to a changed number, which the next roll uses", async ({ server }) => {
  const fight = await server.create({ ruleset: "gurps3" });
  const club = { name: "Club", modes: [{ level: 14 }] };
  await onMap(fight, [
    { name: "Asha", side: "Wardens", position: { ...hex(4, 3), facing: 0 }, sheet: { move: 6 } },
    {
      name: "Ogre",
      side: "Raiders",
      position: { ...hex(5, 3), facing: 3 },
      sheet: { weapons: [club] },
    },
  ]);
  await startWithRealDice(fight);
  const gm = await fight.gm();
  const ann = await fight.player("Ann", "Asha", PHONE);
  const ogre = scriptedPlayer(fight, "Ogre");
  async function retreatFromTheClub(number: number) {
    await option(ann, "All-Out Defence").click();
    await ogre.answer("attack:Club");
    await ogre.rolls(3, 3, 4);
    await expect(option(ann, "Retreat and dodge")).toHaveAccessibleName(new RegExp(` ${number} `));
    await option(ann, "Retreat and dodge").click();
    await typeDice(ann, "Dodge", 2, 2, 2);
  }

  await retreatFromTheClub(9);
  await (await lastDodge(gm)).getByRole("button", { name: `Change ${BONUS}` }).click();
  await expect(field(gm, BONUS)).toBeFocused();
  await field(gm, BONUS).fill("30");
  await press(gm, "Save");
  await expect(dialog(gm).getByRole("alert")).toHaveText(
    `"${BONUS}" must be a whole number from 0 to 10, not 30.`,
  );
  await field(gm, BONUS).fill("2");
  await expectAccessible(gm);
  await press(gm, "Save");
  await expect(gm.getByRole("dialog")).toHaveCount(0);

  await retreatFromTheClub(8);
  const roll = await lastDodge(ann);
  await expect(roll.getByRole("row", { name: /Retreat/ })).toContainText(
    /^\+2Retreat g3\.retreat your table’s rule .*\+2/,
  );
  await expect(roll.getByRole("button", { name: /^Change/ })).toHaveCount(0);

  await fromMenu(ann, "House rules");
  await expect(rules(ann)).toHaveCount(1);
  await expect(rules(ann)).toContainText(`${BONUS}: 2 (usually 3)`);
  await expectAccessible(ann);
});

test("a set is saved beside a co-GM's change, kept, exported and used again", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "gurps3", options: { style: "book" } });
  const gm = await fight.gm();
  await fromMenu(gm, "House rules");
  await field(gm, "Search the rules").fill("retreat bonus");
  await field(gm, BONUS).fill("1");
  await field(gm, "Search the rules").fill("");
  await press(gm, "Reset Style to Primer");
  await dialog(gm)
    .getByLabel(/^Dodges.* at most/)
    .fill("3");
  await fight.send({ type: "options", options: { houseRules: { limits: { "g3.parry": 0 } } } });
  await dialog(gm).getByText("Name, keep or open a set").click();
  await field(gm, "Name of this set").fill("Hard <fights>");
  await field(gm, "Only what was changed (3)").check();
  await press(gm, "Keep in library");
  const download = gm.waitForEvent("download");
  await press(gm, "Export");
  const set = JSON.parse(await readFile(await (await download).path(), "utf8"));
  const houseRules = { abilities: [], limits: { "g3.dodge": 3, "g3.parry": 0 } };
  expect(set).toMatchObject({ name: "Hard <fights>", ruleset: "gurps3" });
  expect(set.options).toEqual({ [RETREAT]: 1, houseRules });

  const buffer = Buffer.from(JSON.stringify({ ...set, options: { "g3.luck": 1 } }));
  await dialog(gm)
    .locator("input[type=file]")
    .setInputFiles({ name: "lucky.json", mimeType: "application/json", buffer });
  await expect(dialog(gm).getByRole("alert")).toContainText('lucky.json sets "g3.luck"');
  await expectAccessible(gm);
  await press(gm, "Save");
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  expect((await fight.view()).options).toMatchObject({ ...set.options, style: "primer" });

  await gm.goto("/");
  await gm.getByRole("radio", { name: /GURPS/ }).check();
  await gm.getByRole("button", { name: "New encounter" }).click();
  await field(gm, "Name").fill("Second night");
  await dialog(gm).getByText("Options and house rules").click();
  await field(gm, "House rules from the library").selectOption("Hard <fights>");
  await press(gm, "Create");
  await expect(gm.getByRole("heading", { level: 1 })).toHaveText("Second night");
  await fromMenu(gm, "House rules");
  await expect(field(gm, BONUS)).toHaveValue("1");
});

test("the lab sweeps a number, and finds no change at the game's own value", async ({ server }) => {
  const page = await server.visit("/lab?game=gurps3", PHONE);
  await page.getByText("Change or compare house rules").click();
  await page.getByLabel("Compare two sets of rules").check();
  await page.getByLabel("Sweep one number of B").check();
  await page.getByLabel("Number to sweep").selectOption(RETREAT);
  await page.getByLabel("Step").fill("3");
  await page.getByLabel("Fights", { exact: true }).fill("2");
  await page.getByRole("button", { name: "Play the fights" }).click();

  const panel = page.getByRole("region", { name: "Where they match" });
  await expect(panel.getByRole("rowheader")).toHaveText(["A", "B at 0", "B at 3", "B at 6"], {
    timeout: 90_000,
  });
  await expect(panel.getByRole("row", { name: /B at 3/ })).toContainText(/\)0\.0 points/);
  await expect(panel.getByRole("img", { name: BONUS })).toBeVisible();
  await expectAccessible(page);
});
