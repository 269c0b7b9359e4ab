import type { Page } from "@playwright/test";
import { fighter, skirmish } from "./skirmish.ts";
import {
  button,
  dialog,
  dock,
  expect,
  expectAccessible,
  Fight,
  fromMenu,
  now,
  option,
  PHONE,
  tapsTo,
  test,
} from "./test-server.ts";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const titled = (page: Page, name: string) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

test("a party goes through two fights, and each person keeps one link", async ({ server }) => {
  const fight = await skirmish(server);
  const seat = await fight.seat("Ann", "Asha");
  const [gm, ann] = [await fight.gm(), await fight.open(seat, PHONE)];
  const changes = [{ combatant: await fight.idOf("Asha"), pool: "health", by: -30 }];
  await fight.send({ type: "start" }, { type: "adjust", changes }, { type: "end" });

  const taps = await tapsTo(gm, async () => {
    await button(gm, "Next fight with this party").click();
    await expect(dialog(gm).getByRole("group", { name: "Asha" })).toContainText("Health 100 → 70");
    await expectAccessible(gm);
    await button(gm, "Open the next fight").click();
    for (const page of [gm, ann]) await titled(page, "Fight 2");
  });
  expect(taps).toBe(2);
  for (const page of [gm, ann]) expect(page.url()).not.toContain("#");
  await expect(region(gm, "Cast")).toContainText("Health 70/100");
  await expect(region(gm, "Cast")).not.toContainText("Ogre");
  await expect(dock(ann)).toContainText("You are ready.");

  const second = new Fight(server, { ...fight.keys, id: new URL(gm.url()).pathname.slice(3) });
  await second.send({ type: "add", combatants: [fighter("Troll", "Foes", 5)] });
  await button(gm, "Start the fight").click();
  const later = await server.visit(fight.link(seat), PHONE);
  await titled(later, "Fight 2");
  await expect(now(later)).toContainText("Waiting for you");
  await expect(option(later, "Sword")).toBeVisible();

  await fromMenu(gm, "End the fight");
  await button(ann, "Campaign").click();
  await expect(region(ann, "Your characters")).toContainText("Health 70");
  await expect(region(ann, "Library")).toBeHidden();
  await expectAccessible(ann);

  await button(gm, "Campaign").click();
  await button(gm, "Write the party back").click();
  await expect(dialog(gm)).toContainText("No change");
  await button(gm, "Write it back").click();
  await button(gm, "Rest").click();
  await button(gm, "Refill these").click();
  await expect(region(gm, "The party")).not.toContainText("70");
  await button(gm, "Next fight").click();
  await expect(dialog(gm).getByRole("group", { name: "Asha" })).toBeVisible();
  await button(gm, "Open the next fight").click();
  for (const page of [gm, ann, later]) await titled(page, "Fight 3");

  await fromMenu(ann, "Campaign");
  await ann.getByRole("link", { name: "Replay Ambush at the ford" }).click();
  await expect(now(ann)).toContainText("Round 1");
  await fromMenu(gm, "Campaign");
  await button(gm, "Remove Ann").click();
  await button(gm, "Remove").click();
  await titled(later, "This link does not work");
});

test("a GM on a second device has all that the first one kept", async ({ server }) => {
  const laptop = await (await skirmish(server)).gm();
  await fromMenu(laptop, "Library");
  await button(laptop, "Keep").click();
  await button(laptop, "Keep the whole encounter").click();
  await laptop.goto("/");
  await button(laptop, "New campaign").click();
  await dialog(laptop).getByLabel("Name").fill("The long road");
  await dialog(laptop).getByLabel("Game").selectOption("freeform");
  await button(laptop, "Begin").click();
  await button(laptop, "Move in").click();
  await expect(region(laptop, "Library")).toContainText("Characters (4)");
  await expectAccessible(laptop);

  await laptop.goto("/");
  const link = await laptop.getByRole("link", { name: "Open The long road" }).getAttribute("href");
  const phone = await server.visit(link!, PHONE);
  await phone.getByText("Prepared encounters (1)").click();
  await expectAccessible(phone);
  await button(phone, "Play next: Ambush at the ford").click();
  await expect(dialog(phone)).toContainText("There is no party yet");
  await button(phone, "Open the next fight").click();
  await titled(phone, "Ambush at the ford");
  await fromMenu(phone, "Library");
  await button(phone, "Remove Wolf").click();
  await button(phone, "Really remove Wolf").click();
  await expect(button(phone, "Add Wolf")).toBeHidden();
  await expect(button(phone, "Add Ogre")).toBeVisible();

  await laptop.goto(link!);
  await expect(region(laptop, "Library")).toContainText("Characters (3)");
  const [file] = await Promise.all([
    laptop.waitForEvent("download"),
    button(laptop, "Export the campaign").click(),
  ]);
  const elsewhere = await server.visit("/");
  const [chooser] = await Promise.all([
    elsewhere.waitForEvent("filechooser"),
    elsewhere.getByRole("button", { name: "Open a file" }).click(),
  ]);
  await chooser.setFiles(await file.path());
  await titled(elsewhere, "The long road");
  await expect(region(elsewhere, "The party")).toContainText("Asha");
  await expect(region(elsewhere, "Library")).toContainText("Characters (3)");
});

test("a GM keeps a map, renames, hands out links and deletes", async ({ server }) => {
  const fight = await skirmish(server);
  const seat = await fight.seat("Ann", "Asha");
  await fight.send({ type: "board", size: { width: 6, height: 6 } });
  const gm = await fight.gm();
  await fromMenu(gm, "Next fight with this party");
  await button(gm, "Open the next fight").click();
  await titled(gm, "Fight 2");
  await fromMenu(gm, "Campaign");
  await region(gm, "Fights").getByRole("link", { name: "Ambush at the ford", exact: true }).click();
  await fromMenu(gm, "Library");
  await gm.getByLabel("The map’s name").fill("The ford");
  await button(gm, "Keep the map").click();
  await expect(dialog(gm).getByText("Kept the map The ford")).toBeVisible();
  await gm.keyboard.press("Escape");
  await fromMenu(gm, "Campaign");
  await expect(region(gm, "Library")).toContainText("Maps (1)");

  await button(gm, "Rename").click();
  await dialog(gm).getByLabel("Name").fill("The long road");
  await dialog(gm).getByRole("button", { name: "Rename" }).click();
  await titled(gm, "The long road");

  const old = await fight.open(seat, PHONE);
  await button(gm, "New link for Ann").click();
  await button(gm, "Make a new link").click();
  await titled(old, "This link does not work");
  await old.goto(await gm.getByLabel("Ann’s link").inputValue());
  await titled(old, "Fight 2");
  await button(gm, "Invite a player").click();
  const bo = await server.visit(await gm.getByLabel("Players’ link").inputValue(), PHONE);
  await bo.getByLabel("Your name").fill("Bo");
  await bo.keyboard.press("Enter");
  await expect(region(gm, "People")).toContainText("Bo");

  await button(gm, "Remove Bran from the party").click();
  await button(gm, "Remove").click();
  await expect(region(gm, "The party")).not.toContainText("Bran");
  await button(gm, "Delete Ambush at the ford").click();
  await button(gm, "Delete").click();
  await expect(region(gm, "Fights")).not.toContainText("Ambush");
  await button(gm, "Delete the campaign").click();
  await button(gm, "Delete").click();
  await expect(region(gm, "Campaigns")).toContainText("A campaign carries a party");
  await titled(old, "This link does not work");
});
