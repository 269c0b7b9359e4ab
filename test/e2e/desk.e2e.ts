import type { Page } from "@playwright/test";
import { healthOf, skirmish, startedSkirmish } from "./skirmish.ts";
import {
  dialog,
  expect,
  expectAccessible,
  fromMenu,
  now,
  PHONE,
  press,
  story,
  test,
} from "./test-server.ts";

const figure = (page: Page, name: string) =>
  page.getByRole("region", { name: "Cast" }).getByRole("button", { name });

test("a free action reads its dice, outlasts Esc, and spends no turn unasked", async ({
  server,
}) => {
  const gm = await (await startedSkirmish(server)).gm();
  await press(gm, "Free action");
  await gm.keyboard.press("Escape");
  await expect(gm.getByRole("dialog")).toHaveCount(0);

  await press(gm, "Free action");
  await gm.getByLabel("What happens").fill("shouts a warning");
  const dice = gm.getByLabel("Dice, if any");
  await dice.fill("1d8 fire 2d6");
  await expect(dice).toHaveAccessibleDescription(/"2d6" looks like more dice/);
  await dice.fill("4d6kh3");
  await expect(dice).toHaveAccessibleDescription("Read as 4 dice of 6, keeping the highest 3.");

  const question = dialog(gm).getByText("Discard what you have entered?");
  // The browser lets a page refuse only the first few.
  for (let times = 1; times <= 5; times++) {
    await gm.keyboard.press("Escape");
    await expect(question).toHaveCount(times % 2);
  }
  await expectAccessible(gm);
  await press(gm, "Keep editing");
  await press(gm, "Make it so");
  await expect(story(gm)).toContainText("Asha: shouts a warning");
  await expect(now(gm)).toContainText("Acting Asha");

  await press(gm, "Free action");
  await gm.getByLabel("What happens").fill("thinks again");
  await press(gm, "Close");
  await press(gm, "Discard");
  await expect(gm.getByRole("dialog")).toHaveCount(0);
});

test("the GM sets an initiative, is refused half a point, and renames a condition", async ({
  server,
}) => {
  const fight = await skirmish(server);
  const gm = await fight.gm();
  await figure(gm, "Wolf").click();
  await gm.getByRole("spinbutton", { name: "Initiative" }).fill("99");
  await gm.keyboard.press("Enter");
  await gm.getByRole("spinbutton", { name: "Health" }).fill("2.5");
  await gm.keyboard.press("Enter");
  await expect(gm.getByRole("group", { name: "Health" })).toContainText("must be a whole number");
  expect(await healthOf(fight, "Wolf")).toBe(100);

  await press(gm, "Add a condition");
  await gm.getByLabel("Condition", { exact: true }).fill("On fier");
  await press(gm, "Apply");
  await press(gm, "Edit On fier");
  await gm.getByLabel("Condition", { exact: true }).fill("On fire");
  await press(gm, "Apply");
  await expect(figure(gm, "Wolf")).toContainText(/Health 100\/100.*On fire/);
  await expect(figure(gm, "Wolf")).not.toContainText("On fier");
  await fight.send({ type: "start" });
  await expect(now(gm)).toContainText("Acting Wolf");
});

test("settings are saved all or not at all, and leave a co-GM's changes", async ({ server }) => {
  const fight = await skirmish(server);
  const gm = await fight.gm();
  await fromMenu(gm, "Settings");
  await gm.getByText("Options and house rules").click();
  await dialog(gm).getByLabel("Initiative").selectOption("each-round");
  await gm.getByLabel("Name", { exact: true }).fill("  ");
  await press(gm, "Save");
  await expect(dialog(gm).getByRole("alert")).toHaveText("Fill in “Name”.");
  expect((await fight.view()).options.initiative).toBe("once");

  await fight.send({ type: "settings", settings: { flow: "gated" } });
  await gm.getByLabel("Name", { exact: true }).fill("The ford");
  await press(gm, "Save");
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  expect(await fight.view()).toMatchObject({
    name: "The ford",
    options: { initiative: "each-round" },
    settings: { flow: "gated" },
  });
});

test("the GM reviews only what a player's edit would change", async ({ server }) => {
  const fight = await skirmish(server);
  const [gm, ann] = await Promise.all([fight.gm(), fight.seat("Ann", "Asha")]);
  const { id, numbers } = await fight.figure("Asha");
  await server.api(`/encounters/${fight.keys.id}/commands`, ann.token, {
    id: "a-faster-asha",
    type: "proposeCharacter",
    name: "Asha",
    sheet: { ...numbers.sheet, initiative: "41" },
    replaces: id,
  });
  await press(gm, "Review");
  await fight.send({ type: "edit", combatant: id, sheet: { ...numbers.sheet, health: 50 } });
  await expect(figure(gm, "Asha")).toContainText("Health 50/50");
  await expect(dialog(gm).getByRole("listitem")).toHaveText(["Initiative: 40 → 41"]);
  await press(gm, "Accept");
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  expect((await fight.figure("Asha")).numbers.sheet).toMatchObject({
    health: 50,
    initiative: "41",
  });
});

test("the game's own roll is offered first, and its boxes write the dice", async ({ server }) => {
  const gm = await (await server.create({ ruleset: "storyteller" })).gm(PHONE);
  await fromMenu(gm, "Roll dice");
  const dice = dialog(gm).getByRole("textbox", { name: "Dice" });
  await press(gm, "Raise Difficulty");
  await expect(dice).toHaveValue("pool 5 7");
  await dice.fill("pool 3 at 8 to hide");
  await press(gm, "Raise Dice");
  await expect(dice).toHaveValue("pool 4 8 # to hide");
  await expectAccessible(gm);
  await press(gm, "Roll");
  await gm.getByRole("button", { name: "Story" }).click();
  await expect(story(gm)).toContainText("to hide (4 dice at difficulty 8)");
});
