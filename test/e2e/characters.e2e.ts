import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import {
  button,
  dialog,
  dock,
  expect,
  expectAccessible,
  fromMenu,
  now,
  PHONE,
  SCREENS,
  test,
} from "./test-server.ts";

const field = (page: Page, name: string) => dialog(page).getByLabel(name, { exact: true });
const paste = (page: Page, text: string) => dialog(page).getByLabel("Paste rows").fill(text);

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

async function choose(page: Page, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: "cast", mimeType: "application/octet-stream", buffer });
}

for (const [size, screen] of SCREENS) {
  test(`from a paste to a started fight, on a ${size}`, async ({ server }) => {
    const fight = await server.create({ ruleset: "freeform" });
    const gm = await fight.gm(screen);
    await button(dock(gm), "Paste or import").click();

    const rows =
      "Friday\n\nName\tSide\tQty\tHP\tParade\nBran\tHeroes\t\t14\t15\nThug\tGang\t6\tlots\t";
    await paste(gm, rows);
    await expect(dialog(gm).getByRole("alert")).toContainText(
      'Row 5, column D ("HP"): "lots" is not',
    );
    await expect(button(dialog(gm), "Add 1, leave out 1")).toBeEnabled();

    await paste(gm, rows.replace("lots", "7"));
    await expect(dialog(gm)).toContainText("6 × Thug");
    await expect(dialog(gm)).toContainText('Kept as traits, which the rules do not use: "Parade"');
    await field(gm, "E: Parade").selectOption("Defence");
    await expect(dialog(gm).getByRole("list", { name: "Preview" })).toContainText("Defence15");
    await expectAccessible(gm);
    await button(dialog(gm), "Add 7").click();

    await button(dock(gm), "Start the fight").click();
    await expect(now(gm)).toContainText("Round 1");
    expect((await fight.figure("Thug 6")).numbers?.sheet.health).toBe(7);
    expect((await fight.figure("Bran")).numbers?.sheet.defence).toBe(15);
  });
}

test("stat blocks show what will be rolled, outlive Esc, and go in without a bad one", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform" });
  const gm = await fight.gm();
  await button(dock(gm), "Paste or import").click();
  await choose(gm, "Choose a file", Buffer.alloc(6 * 2 ** 20, "a"));
  await expect(dialog(gm)).toContainText("This file is 6 MB, and this server takes at most 5 MB.");

  await paste(gm, "Fen Wolf\nAC 13, HP 11, Luck 2\nBite +4 (2d4+2)\n\nWisp\nAC 19, HP 0");
  await expect(dialog(gm).getByRole("alert")).toContainText('Character 2 ("Wisp")');
  await expect(dialog(gm)).toContainText("1d20+4 to hit, 2d4+2");
  await gm.keyboard.press("Escape");
  await button(gm, "Keep editing").click();
  await button(dialog(gm), "Add 1, leave out 1").click();
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  expect((await fight.view()).combatants).toMatchObject([
    { name: "Fen Wolf", numbers: { traits: { Luck: 2 } } },
  ]);
});

test("the form takes wounds and traits from the library, and numbers several afresh", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform" });
  const gm = await fight.gm();
  await button(dock(gm), "Paste or import").click();
  await paste(gm, "name,HP,Rage\nOrc 1,4/9,5");
  await button(dialog(gm), "Keep in library").click();
  await gm.keyboard.press("Escape");
  await button(gm, "Discard").click();

  await button(dock(gm), "Add a combatant").click();
  await field(gm, "From the library").selectOption("Orc 1");
  await expect(dialog(gm).getByLabel("Carry its wounds in")).toBeChecked();
  await field(gm, "How many").fill("2");
  await button(dialog(gm), "Add a trait").click();
  await gm.keyboard.type("Gnosis");
  await button(dialog(gm), "Add").click();
  await expect(field(gm, "Value").last()).toHaveAccessibleDescription("A number is needed.");
  await field(gm, "Value").last().fill("3");
  await expectAccessible(gm);
  await button(dialog(gm), "Add").click();
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  const numbers = {
    traits: { Rage: 5, Gnosis: 3 },
    pools: [
      { value: 4, max: 9 },
      { key: "temporary", value: 0 },
    ],
  };
  expect((await fight.view()).combatants).toMatchObject([
    { name: "Orc 1", numbers },
    { name: "Orc 2", numbers },
  ]);
});

test("a dropped file updates a wounded character, and the export reads back", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform" });
  await fight.send({ type: "add", combatants: [{ name: "Bran" }, { name: "=SUM(A1)" }] });
  const combatant = await fight.idOf("Bran");
  await fight.send({ type: "adjust", changes: [{ combatant, pool: "health", by: -4 }] });
  const gm = await fight.gm();
  await fromMenu(gm, "Import or export");

  const dataTransfer = await gm.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["name,health,hidden\nBran,12,yes"], "party.csv"));
    return dragged;
  });
  await dialog(gm).getByLabel("Paste rows").dispatchEvent("drop", { dataTransfer });
  await expect(dialog(gm)).toContainText("Health: 10 → 12");
  await expect(dialog(gm)).toContainText("Kept from play: its wounds (now Health 6 of 10)");
  await expect(dialog(gm)).toContainText("Not applied by an update: hidden.");
  await button(dialog(gm), "Update 1").click();
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  expect((await fight.figure("Bran")).numbers?.pools[0]).toMatchObject({ value: 8, max: 12 });

  await fromMenu(gm, "Import or export");
  const csv = await downloaded(gm, "Cast as CSV");
  expect(csv.toString()).toContain("\n'=SUM(A1),");
  await choose(gm, "Choose a file", csv);
  await expect(button(dialog(gm), "Update 2")).toBeEnabled();
  await expect(dialog(gm).getByText("The sheet is the same.")).toHaveCount(2);
});

test("the form works numbers out, marks a mistake, and sends only what was set", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform" });
  const gm = await fight.gm();
  await button(dock(gm), "Add a combatant").click();
  await field(gm, "Name").first().fill("3 x Rat");
  await field(gm, "Health").fill("few");
  await expect(field(gm, "Health")).toHaveAccessibleDescription("Not a number");
  await expectAccessible(gm);
  await field(gm, "Health").fill("2");
  await expect(dialog(gm).getByRole("region", { name: "Worked out" })).toContainText("Health2");
  await button(dialog(gm), "Add, then another").click();

  await expect(field(gm, "Name").first()).toHaveValue("");
  await gm.keyboard.type("Ogre\n");
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  const { combatants } = await fight.view();
  expect(combatants.map(({ name }) => name)).toEqual(["Rat 1", "Rat 2", "Rat 3", "Ogre"]);
  expect(combatants[0]?.numbers?.assumed).toContain("defence");
  expect(combatants[0]?.numbers?.assumed).not.toContain("health");
});

test("a player brings a character from a file, for the GM to accept", async ({ server }) => {
  const fight = await server.create({ ruleset: "freeform" });
  const ann = await fight.player("Ann", undefined, PHONE);
  await button(ann, "Bring my own character").click();
  await choose(ann, "From a file", Buffer.from("name;HP\nAsha;13"));
  await expect(field(ann, "Health")).toHaveValue("13");
  await expectAccessible(ann);
  await button(dialog(ann), "Send to the GM").click();
  await expect(ann.getByRole("dialog")).toHaveCount(0);

  const { petitions, combatants } = await fight.view();
  expect(combatants).toEqual([]);
  await fight.send({ type: "acceptCharacter", petition: petitions[0]!.id });
  expect((await fight.figure("Asha")).numbers?.sheet.health).toBe(13);
});

test("the library keeps wounds and whole encounters, and moves to another browser", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform", sample: true });
  await fight.send({ type: "add", combatants: [{ name: "Troll", pools: { health: 3 } }] });
  const cast = (await fight.view()).combatants.map(({ name, position }) => ({ name, position }));
  const gm = await fight.gm();
  await button(dock(gm), "Library").click();
  await button(dialog(gm), "Keep the whole encounter").click();
  await dialog(gm).getByLabel("With their wounds").check();
  await button(dialog(gm), "Keep").click();

  await dialog(gm).getByRole("searchbox").fill("6 x trol");
  await expect(dialog(gm).getByRole("listitem")).toHaveCount(1);
  await expectAccessible(gm);
  await button(dialog(gm), "Add Troll").click();
  await expect(dialog(gm)).toContainText("Added 6 × Troll");
  expect((await fight.figure("Troll 6")).numbers?.pools[0]?.value).toBe(3);

  const elsewhere = await server.visit("/", PHONE);
  await choose(elsewhere, "Open a file", await downloaded(gm, "Export the library"));
  await expect(button(elsewhere, "Open Ambush at the ford")).toBeVisible();
  await expectAccessible(elsewhere);
  const created = elsewhere.waitForResponse("**/api/v1/encounters");
  await button(elsewhere, "Open Ambush at the ford").click();
  await expect(button(dock(elsewhere), "Start the fight")).toBeEnabled();
  const { id, gmToken } = await (await created).json();
  expect(await server.api(`/encounters/${id}/view`, gmToken)).toMatchObject({
    combatants: cast,
    board: (await fight.view()).board,
  });
});
