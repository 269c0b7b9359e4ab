import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { fighter, skirmish } from "./skirmish.ts";
import {
  DESKTOP,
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
} from "./test-server.ts";

const FIRST_LOAD_BYTES = 250_000;

const DEVICES = [
  { name: "a light desktop", screen: { ...DESKTOP, colorScheme: "light" } },
  { name: "a dark phone", screen: { ...PHONE, colorScheme: "dark" } },
] as const;

async function checkDialog(page: Page, title: string) {
  await expect(dialog(page)).toHaveAccessibleName(title);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

for (const { name, screen } of DEVICES) {
  test(`a player's screens are accessible on ${name}`, async ({ server }) => {
    const fight = await skirmish(server);
    const ann = await server.visit(fight.link("invite"), screen);
    await ann.getByLabel("Your name").fill("Ann");
    await expectAccessible(ann);
    await ann.keyboard.press("Enter");
    await expect(option(ann, "Play Bran")).toBeVisible();
    await expectAccessible(ann);

    await option(ann, "Play Bran").click();
    await fight.send({ type: "start" }, { type: "autoplay" }, { type: "chat", text: "/r 2d6" });
    await story(ann).getByText("Asha: Sword").click();
    await dock(ann).getByText("More options").click();
    await expectAccessible(ann);
    await expect(ann.locator("[aria-live]", { hasText: "Your move, Bran" })).toBeAttached();
    await option(ann, "Sword").click();
    await dock(ann).getByText("Modifiers and details").click();
    await expectAccessible(ann);
    for (const panel of screen.isMobile ? ["Order", "Chat"] : []) {
      await ann.getByRole("button", { name: panel }).click();
      await expectAccessible(ann);
    }
    await option(ann, "Sheet of Bran").click();
    await checkDialog(ann, "Bran");

    await ann.goto("/");
    await expect(ann.getByRole("link", { name: "Resume" })).toBeVisible();
    await expectAccessible(ann);
    await ann.getByRole("button", { name: "New encounter" }).click();
    await dialog(ann).getByText("Options and house rules").click();
    await expectAccessible(ann);
  });

  test(`the GM's screens are accessible on ${name}`, async ({ server }) => {
    const fight = await skirmish(server);
    await fight.seat("Ann", "Bran");
    await fight.send({ type: "add", combatants: [fighter("Lurker", "Foes", 1, { hidden: true })] });
    const gm = await fight.gm(screen);
    await expectAccessible(gm);
    await gm.getByRole("region", { name: "Cast" }).getByRole("button", { name: "Ogre" }).click();
    await checkDialog(gm, "Ogre");

    await fight.send({ type: "start" }, { type: "autoplay" });
    await expect(option(gm, "Answer for Ann")).toBeVisible();
    await expectAccessible(gm);
    for (const [button, title] of [
      ["Menu", "Menu"],
      ["Free action", "Free action"],
      ["Undo", "Undo this?"],
    ] as const) {
      await gm.getByRole("banner").getByRole("button", { name: button }).click();
      await checkDialog(gm, title);
    }
    for (const [item, title] of [
      ["Roll dice", "Roll dice"],
      ["Ask for a roll", "Ask for a roll or a reaction"],
      ["Standing orders", "Standing orders"],
      ["Invite", "Invite"],
      ["Seats", "Seats"],
      ["Settings", "Settings"],
    ] as const) {
      await fromMenu(gm, item);
      await checkDialog(gm, title);
    }
  });
}

test("the first load is small, and asks nothing of another host", async ({ server }) => {
  const fight = await skirmish(server);
  for (const path of ["/", fight.link("gm")]) {
    const page = await server.device();
    const loads: Promise<number>[] = [];
    const hosts = new Set<string>();
    page.on("request", (request) => hosts.add(new URL(request.url()).origin));
    page.on("response", (response) =>
      loads.push(response.body().then((body) => gzipSync(body).length)),
    );
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(page.getByText("Pick a game").or(now(page))).toBeVisible();

    const bytes = (await Promise.all(loads)).reduce((sum, size) => sum + size);
    console.log(`${path === "/" ? "The start page" : "The table"} loads ${bytes} bytes, gzipped.`);
    expect(bytes).toBeLessThan(FIRST_LOAD_BYTES);
    expect([...hosts]).toEqual([server.url]);
    await expect(page.locator("style, script:not([src])")).toHaveCount(0);
  }
});
