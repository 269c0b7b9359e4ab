// What happens the second time, or when someone else was quicker.
import type { Page } from "@playwright/test";
import { boxOf } from "./in-view.ts";
import { skipTurn, startedSkirmish } from "./skirmish.ts";
import { dialog, dock, expect, now, option, PHONE, story, test } from "./test-server.ts";

/** Holds back the commands that the page sends, until the function that it gives is called. */
async function holdCommands(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (String(message).includes('["command"')) await released;
      server.send(message);
    });
  });
  return release;
}

/** From here on the page's timers run only when told to, so that no moment passes by itself. */
async function stopClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test("a key that is pressed twice answers one turn", async ({ server }) => {
  const gm = await (await startedSkirmish(server)).gm();
  const key = (await option(gm, "Hold").getAttribute("aria-keyshortcuts"))!;
  await stopClock(gm);
  await gm.keyboard.press(key);
  await expect(now(gm)).toContainText("Acting Bran");
  await gm.keyboard.press(key);
  await gm.keyboard.press("a");
  await expect(story(gm)).toContainText("Bran attacks");
});

test("a button that changes under a double tap takes one tap", async ({ server }) => {
  const fight = await startedSkirmish(server);
  const gm = await fight.gm();
  const { x, y } = await boxOf(gm.getByRole("button", { name: "Pause" }));
  await stopClock(gm);
  await gm.mouse.click(x + 20, y + 10);
  await expect(gm.getByRole("button", { name: "Resume" })).not.toHaveAttribute("aria-busy");
  await gm.mouse.click(x + 20, y + 10);
  await gm.getByRole("textbox", { name: "Message" }).fill("still paused?");
  await gm.keyboard.press("Enter");
  await expect(gm.getByRole("log", { name: "Messages" })).toContainText("still paused?");
  expect((await fight.view()).paused).toBe(true);
});

test("a tap that waits says so, and so does one that the GM overtook", async ({ server }) => {
  const fight = await startedSkirmish(server);
  const ann = await server.device(PHONE);
  const release = await holdCommands(ann);
  await ann.goto(fight.link(await fight.seat("Ann", "Asha")));
  await option(ann, "Hold").click();
  await expect(
    ann.getByText(/Your move (is waiting for the server|will be sent again)/),
  ).toBeVisible();
  await skipTurn(fight);
  await expect(now(ann)).toContainText("Acting Bran");
  release();
  await expect(ann.getByText("“Hold” came too late")).toBeVisible();
  await expect(ann.getByText(/Your move (is waiting|will be sent)/)).toHaveCount(0);
});

test("a refusal for a pause ends with the pause", async ({ server }) => {
  const fight = await startedSkirmish(server);
  const ann = await fight.player("Ann", "Asha");
  await fight.send({ type: "pause" });
  await option(ann, "Hold").click();
  await expect(dock(ann)).toContainText("The GM has paused");
  await fight.send({ type: "resume" });
  await expect(dock(ann)).not.toContainText("paused");
});

test("a half-filled form is not offered at the next prompt of its kind", async ({ server }) => {
  const fight = await startedSkirmish(server);
  const bo = await fight.player("Bo", "Bran");
  const combatants = [await fight.idOf("Bran")];
  await fight.send({ type: "ask", combatants, text: "A dart flies" });
  await option(bo, "React").first().click();
  await dock(bo).getByRole("textbox").fill("I duck");
  const asked = (await fight.view()).prompts.find(({ role }) => role === "aside")!;
  await fight.send(
    { type: "next", prompt: asked.id },
    { type: "ask", combatants, text: "The floor opens" },
  );
  await expect(dock(bo).getByRole("heading")).toContainText("The floor opens");
  await option(bo, "React").first().click();
  await expect(dock(bo).getByRole("textbox")).toHaveValue("");
});

test("whispers and secret rolls reach their reader alone, and a declined request is told", async ({
  server,
}) => {
  const fight = await startedSkirmish(server);
  const [gm, ann, bo] = [
    await fight.gm(),
    await fight.player("Ann", "Asha"),
    await fight.player("Bo", "Bran", PHONE),
  ];
  const chat = (page: Page) => page.getByRole("log", { name: "Messages" });
  await expect(ann.getByLabel("Who reads it")).toBeHidden();
  await ann.getByRole("textbox", { name: "Message" }).fill("I pocket the ring");
  await ann.getByLabel("Who reads it").selectOption({ label: "Only to the GM" });
  await ann.getByRole("textbox", { name: "Message" }).focus();
  await ann.keyboard.press("Enter");
  await ann.getByRole("button", { name: "Pick dice" }).click();
  await dialog(ann).getByLabel("Dice").fill("4dF + 2d20kh1");
  await ann.keyboard.press("Enter");
  await expect(chat(gm)).toContainText("Ann only to GM I pocket the ring");
  await expect(chat(gm).getByRole("img", { name: /^Fudge die/ })).toHaveCount(4);
  await expect(chat(gm).getByRole("img", { name: /not counted$/ })).toHaveCount(1);

  await skipTurn(fight);
  await option(bo, "Hold").click();
  await bo.getByRole("button", { name: "Ask to undo" }).click();
  await option(gm, "Decline").click();
  await expect(bo.getByText("GM, to you: The GM has declined")).toBeVisible();
  await bo.getByRole("button", { name: "Chat" }).click();
  await expect(chat(bo)).toContainText("declined");
  await expect(chat(bo)).not.toContainText("Ann");
});
