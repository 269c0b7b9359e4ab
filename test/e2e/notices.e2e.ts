import { chromiumFlags, findChromium } from "../../infra/programs.js";
import { LOOPBACK } from "../../server/src/testing/redis-server.ts";
import { standIn, status, TestDevice } from "../../server/src/testing/stand-ins.ts";
import { skipTurn, startedSkirmish } from "./skirmish.ts";
import {
  button,
  dialog,
  expect,
  expectAccessible,
  fromMenu,
  now,
  PHONE,
  story,
  test,
} from "./test-server.ts";

// Only the whole browser can show a notification.
test.use({
  channel: "chromium",
  launchOptions: { executablePath: findChromium(), args: chromiumFlags },
});

test.describe("with a stand-in for each service", () => {
  test.use({ serverOptions: { env: { RIPOSTE_ALLOW_NOTICES_TO: LOOPBACK } } });

  test("a GM sets up play by post, and a player is told on their phone", async ({ server }) => {
    const [hook, push] = [await standIn(), await standIn()];
    const fight = await startedSkirmish(server);
    const seat = await fight.seat("Bo", "Bran");
    const gm = await fight.gm();
    await fromMenu(gm, "Notices and play by post");
    await button(gm, "Add a webhook").click();
    await gm.getByLabel("The webhook’s address").fill(hook.url.replace(LOOPBACK, "127.0.0.2"));
    await button(gm, "Save").click();
    await expect(dialog(gm)).toContainText("only to public addresses");
    await gm.getByLabel("The webhook’s address").fill(hook.url);
    await button(gm, "Save").click();
    await expect(gm.getByLabel("Send notices at this table")).toBeChecked();
    hook.answers.push(status(403));
    await button(gm, "Send a test").click();
    await expect(dialog(gm)).toContainText("The service refused the notice");
    await expectAccessible(gm);
    await button(gm, "Play by post").click();
    await gm.getByLabel("Time for each move").selectOption("2 days");
    await dialog(gm).getByRole("button", { name: "Play by post" }).click();
    await expect(now(gm).getByRole("timer")).toHaveText(/1 d 23 h|2 d 0 h/);

    // A real subscription would be with the browser's maker, so the stand-in's takes its place.
    const device = new TestDevice(push.url);
    const phone = await server.device(PHONE);
    await phone.context().grantPermissions(["notifications"]);
    await phone.addInitScript((subscription) => {
      PushManager.prototype.subscribe = async () => {
        localStorage.subscribed = "yes";
        return subscription;
      };
      PushManager.prototype.getSubscription = async () => localStorage.subscribed && subscription;
    }, device.subscription);
    const tools = await phone.context().newCDPSession(phone);
    let registrationId = "";
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      registrationId = registrations[0]?.registrationId ?? registrationId;
    });
    await tools.send("ServiceWorker.enable");
    await phone.goto(fight.link(seat));
    await fromMenu(phone, "Notices");
    await button(phone, "Tell me when it is my move").click();
    await button(phone, "Send a test").click();
    await expect(dialog(phone)).toContainText("The last notice was sent today");
    await button(phone, "Mention me").click();
    await phone.getByLabel("Your ID in Discord").fill("123456789012345678");
    await button(phone, "Save").click();
    await expect(button(phone, "Change my mention")).toBeVisible();
    await expectAccessible(phone);

    await phone.goto("/");
    await skipTurn(fight);
    await expect.poll(() => push.received.length, { timeout: 60_000 }).toBe(2);
    await expect
      .poll(() => String(hook.received.at(-1)?.body))
      .toContain("<@123456789012345678> Bo (Bran)");
    const data = JSON.stringify(device.read(push.received[1]!));
    // Asking the browser for its list while one is being shown can lose it, so the call is watched.
    const worker = phone.context().serviceWorkers()[0]!;
    await worker.evaluate(`{
      self.shown = [];
      const show = registration.showNotification.bind(registration);
      registration.showNotification = (title, more) => show(title, more).then(() => shown.push(title));
    }`);
    await tools.send("ServiceWorker.deliverPushMessage", {
      origin: server.url,
      registrationId,
      data,
    });
    await expect
      .poll(() => worker.evaluate("self.shown"))
      .toEqual(["Your move: Ambush at the ford"]);

    await phone.reload();
    await expect(phone.getByRole("listitem").filter({ hasText: "Ambush" })).toContainText(
      "Your move",
    );
    await phone.getByRole("link", { name: "Resume Ambush" }).click();
    await fromMenu(phone, "Notices");
    await button(phone, "Turn off here").click();
    await expect(button(phone, "Tell me when it is my move")).toBeVisible();
    for (const { close } of [hook, push]) close();
  });
});

test("the app can be installed, takes a pasted link, and says why push cannot work", async ({
  server,
}) => {
  const fight = await startedSkirmish(server);
  const seat = await fight.seat("Bo", "Bran");
  const app = await server.device(PHONE);
  await app.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await app.goto("/");
  const tools = await app.context().newCDPSession(app);
  const { errors, data } = await tools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data!).icons)
    expect((await app.request.get(src)).headers()["content-type"]).toBe("image/png");

  await app.getByLabel("Paste your link").fill(`${server.url}/e/${fight.keys.id}`);
  await button(app, "Open").click();
  await expect(app.getByRole("alert")).toContainText("not a whole link");
  await app.getByLabel("Paste your link").fill(`My link: ${server.url}${fight.link(seat)} `);
  await button(app, "Open").click();
  await fromMenu(app, "Notices");
  await expect(dialog(app)).toContainText("this server uses plain http");
  await expect(dialog(app)).toContainText("until the GM turns them on");
});

test("the story and the chat show when a line from long ago was told", async ({ server }) => {
  const fight = await startedSkirmish(server);
  await fight.send({ type: "chat", text: "Back tomorrow" });
  const gm = await fight.gm();
  await expect(gm.locator("time")).toHaveCount(0);
  await gm.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await gm.reload();
  const year = String(new Date().getFullYear());
  await expect(story(gm).locator("time")).toContainText(year);
  await expect(gm.getByRole("log", { name: "Messages" }).locator("time")).toContainText(year);
});
