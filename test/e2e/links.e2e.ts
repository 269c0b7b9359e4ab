import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { startedSkirmish } from "./skirmish.ts";
import {
  dialog,
  dock,
  expect,
  expectAccessible,
  fromMenu,
  now,
  PHONE,
  press,
  test,
} from "./test-server.ts";

test("a player who reopens the invitation gets their seat, even after taking another", async ({
  server,
}) => {
  const fight = await startedSkirmish(server);
  const ann = await fight.player("Ann", "Asha", PHONE);
  await ann.goto(fight.link("invite"));
  await expect(ann.getByRole("button", { name: "Carry on as Ann" })).toBeFocused();
  await ann.keyboard.press("Enter");
  await expect(dock(ann)).toContainText("Asha's turn");
  expect((await fight.view()).seats).toHaveLength(1);

  await ann.goto(fight.link("invite"));
  await press(ann, "Take another seat");
  await ann.getByLabel("Your name").fill("Bo");
  await press(ann, "Join the table");
  await now(ann).waitFor();
  await ann.goto(fight.link("invite"));
  await expect(ann.getByRole("button", { name: "Carry on as Bo" })).toBeFocused();
  await press(ann, "Carry on as Ann");
  await expect(dock(ann)).toContainText("Asha's turn");
});

test("the GM's place outlives the browser's storage, and a saved link outlives the cookie", async ({
  server,
}) => {
  const fight = await startedSkirmish(server);
  const gm = await fight.gm(PHONE);
  await expect.poll(() => gm.context().cookies()).toHaveLength(1);
  const erase = () =>
    gm.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await erase();
  await gm.reload();
  await now(gm).waitFor();
  await erase();
  await gm.goto("/");
  const saving = gm.waitForEvent("download");
  await press(gm, "Save my link to Ambush at the ford");
  const saved = await readFile(await (await saving).path(), "utf8");
  expect(saved).toContain(server.url + fight.link("gm"));

  await erase();
  await gm.context().clearCookies();
  await gm.goto(`/e/${fight.keys.id}`);
  await expect(gm.getByText(`riposte reissue ${fight.keys.id}`)).toBeVisible();
  await expectAccessible(gm);
  await gm.goto(fight.link("gm"));
  await now(gm).waitFor();
});

test("a co-GM shares the players' link, no dead link is offered, and renewing their own keeps them in", async ({
  server,
}) => {
  const fight = await startedSkirmish(server);
  const seat = await fight.seat("Co");
  await fight.send({ type: "promote", seat: seat.id, gm: true });
  const [gm, co] = [await fight.gm(), await fight.open(seat)];
  const shown = (page: Page) => page.getByLabel("Players’ link").inputValue();
  const works = (link: string) =>
    server.api(`/encounters/${fight.keys.id}/invitation`, link.split("=")[1]).then(
      () => true,
      () => false,
    );
  for (const page of [gm, co]) await fromMenu(page, "Invite");
  const old = [await shown(gm), await shown(co)];
  expect(await Promise.all(old.map(works))).toEqual([true, true]);

  await dialog(co).getByRole("button", { name: "New link" }).first().click();
  await press(co, "Make a new link");
  await expect(gm.getByLabel("Players’ link")).not.toHaveValue(old[0]);
  const links = [...old, await shown(gm), await shown(co)];
  expect(await Promise.all(links.map(works))).toEqual([false, false, true, true]);

  await press(co, "Close");
  await fromMenu(co, "Seats");
  await co.getByText("Manage Co").click();
  await press(co, "New link");
  await press(co, "Make a new link");
  await expect(co.getByRole("dialog")).toHaveCount(0);
  await now(co).waitFor();
  await co.reload();
  await now(co).waitFor();
  await expect(fight.view(seat.token)).rejects.toThrow("unauthorised");
});

test("watching as a seat never turns into the GM's view", async ({ server }) => {
  const fight = await startedSkirmish(server);
  const ann = await fight.seat("Ann", "Asha");
  await fight.send({ type: "add", combatants: [{ name: "Lurker", hidden: true }] });
  const [live, replay] = [await fight.gm(), await fight.gm()];
  await fromMenu(live, "View as Ann");
  await expect(live.getByText("Viewing as Ann")).toBeVisible();
  await replay.goto(`/e/${fight.keys.id}/replay?as=${ann.id}&at=99`);
  await expect(replay.getByRole("combobox", { name: "Watch as" })).toHaveValue(ann.id);

  await fight.send({ type: "promote", seat: ann.id, gm: true });
  await expect(live.getByText("That seat is now a co-GM’s")).toBeVisible();
  await expect(replay.getByRole("combobox", { name: "Watch as" })).toHaveValue("watcher", {
    timeout: 15_000,
  });
  for (const page of [live, replay]) await expect(page.getByText("Lurker")).toHaveCount(0);
  await fight.send({ type: "removeSeat", seat: ann.id });
  await expect(live.getByText("That seat has been removed")).toBeVisible();
  await replay.goto(`/e/${fight.keys.id}/replay?as=${ann.id}`);
  await expect(replay.getByRole("combobox", { name: "Watch as" })).toHaveValue("watcher");
});

test("a log over the limit is not sent, and one within it opens paused and names who needs a link", async ({
  server,
}) => {
  const fight = await startedSkirmish(server);
  await fight.seat("Ann", "Asha");
  const gm = await server.device(PHONE);
  const log = await gm.request.get(`/api/v1/encounters/${fight.keys.id}/log`, {
    headers: { Authorization: `Bearer ${fight.keys.gmToken}` },
  });
  const buffer = await log.body();
  await gm.route("**/info", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, limits: { ...info.limits, logBytes: 2 ** 20 } } });
  });
  let uploads = 0;
  gm.on("request", (request) => (uploads += Number(request.url().includes("/imports"))));
  async function open(contents: Buffer) {
    const choosing = gm.waitForEvent("filechooser");
    await press(gm, "Open a file");
    await (
      await choosing
    ).setFiles({ name: "ford.jsonl", mimeType: "text/plain", buffer: contents });
  }
  await gm.goto("/");
  await open(Buffer.alloc(2 ** 21));
  await expect(gm.getByText("It is 2 MB, and this server takes at most 1 MB.")).toBeVisible();
  expect(uploads).toBe(0);

  await open(buffer);
  await expect(dialog(gm)).toContainText("Give one to Ann", { timeout: 20_000 });
  await press(gm, "Go to the table");
  await expect(now(gm)).toContainText(/paused/i);
});
