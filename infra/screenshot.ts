// Makes the pictures of the README and the manual, from the games' samples.
import { fileURLToPath } from "node:url";
import { story, type Locator, type Page } from "../test/e2e/test-server.ts";
import type { SeatKey, Segment } from "../shared/src/protocol/index.ts";
import {
  chromium,
  dialog,
  dock,
  type Fight,
  fromMenu,
  PHONE,
  press,
  TestServer,
} from "../test/e2e/test-server.ts";
import { chromiumFlags, findChromium } from "./programs.js";

const FOLDER = fileURLToPath(new URL("../docs/pictures/", import.meta.url));
const DESK = { viewport: { width: 1240, height: 780 } };
const SHARP = { deviceScaleFactor: 2 };
const TRIES = 60;

/** The dice are real, so a fight may end with no such moment. */
async function playToADefence(server: TestServer): Promise<{ fight: Fight; seat: SeatKey }> {
  for (let tries = 0; tries < TRIES; tries++) {
    const fight = await server.create({
      ruleset: "storyteller",
      name: "The night shift",
      sample: true,
    });
    const hero = (await fight.view()).combatants.find(({ playable }) => playable);
    const seat = await fight.seat("Ann", hero?.name);
    await fight.send({ type: "start" });
    for (
      let view = await fight.view(seat.token);
      view.status === "running";
      view = await fight.view(seat.token)
    ) {
      const hasStory =
        view.feed.slice(-6).filter(({ roll }) => roll?.dice && roll.verdict).length >= 2;
      const mayParry = view.prompts[0]?.options.some(
        ({ label, unavailable }) => label === "Parry" && !unavailable,
      );
      if (hasStory && mayParry) return { fight, seat };
      await fight.send({ type: "autoplay" });
    }
  }
  throw new Error(`The player had nothing to parry in ${TRIES} fights.`);
}

function collage(desk: Buffer, phone: Buffer): string {
  const source = (png: Buffer): string => `data:image/png;base64,${png.toString("base64")}`;
  return `<body style="display: flex; gap: 24px; align-items: center; margin: 20px">
    <img src="${source(desk)}" width="1240" style="border: 1px solid #8f8570; border-radius: 12px">
    <img src="${source(phone)}" width="360" style="border: 8px solid #3a3f4c; border-radius: 30px">`;
}

async function save(name: string, subject: Page | Locator): Promise<void> {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await subject.screenshot({ path: `${FOLDER}${name}.png`, omitBackground: true });
}

async function atTheTable(server: TestServer): Promise<void> {
  const { fight, seat } = await playToADefence(server);
  const phone = await fight.open(seat, { ...PHONE, ...SHARP, colorScheme: "dark" });
  const desk = await fight.gm({ ...SHARP, ...DESK });
  await dock(desk).getByRole("button", { name: "Answer for Ann" }).click();
  await dock(desk)
    .getByRole("button", { name: /^Parry/ })
    .first()
    .waitFor();
  await desk.mouse.move(0, 0);

  const page = await server.browser.newPage({
    viewport: { width: 1682, height: 822 },
    deviceScaleFactor: 1.25,
  });
  await page.setContent(collage(await desk.screenshot(), await phone.screenshot()));
  await save("table", page);
}

async function preparing(server: TestServer): Promise<void> {
  const fight = await server.create({ ruleset: "gurps3", name: "The toll house", sample: true });
  await fight.seat("Ann", "Hesper Quill");
  await fight.send({ type: "start" });
  const gm = await fight.gm(DESK);
  await save("desk", gm);

  await fromMenu(gm, "House rules");
  await gm.getByRole("searchbox").fill("retreat");
  await gm.getByRole("textbox", { name: "Bonus from a retreat" }).fill("2");
  await save("house-rules", dialog(gm));

  const other = await fight.gm(DESK);
  await fromMenu(other, "Give an ability");
  await dialog(other)
    .getByRole("button", { name: /^Blast/ })
    .click();
  await dialog(other).getByRole("textbox", { name: "Name" }).fill("Fireball");
  await save("ability", dialog(other));

  const { id, numbers } = await fight.figure("Hesper Quill");
  const changes = [{ combatant: id, pool: numbers?.pools[0]?.key ?? "", by: -4 }];
  await fight.send({ type: "adjust", changes }, { type: "end" });
  const last = await fight.gm(DESK);
  await press(last, "Next fight with this party");
  await dialog(last).getByRole("group").first().waitFor();
  await save("next-fight", dialog(last));
}

async function underFog(server: TestServer): Promise<void> {
  const fight = await server.create({ ruleset: "gurps3", name: "The cellar" });
  const line = (x: number, y: number, toX: number, toY: number): Segment => ({
    from: { x, y },
    to: { x: toX, y: toY },
  });
  const walls = [line(6, 0, 6, 3), line(6, 4, 6, 9), line(6, 6, 10, 6), line(11, 6, 14, 6)];
  const doors = [
    { ...line(6, 3, 6, 4), state: "open" as const },
    { ...line(10, 6, 11, 6), state: "closed" as const },
  ];
  const fog = { revealed: [], sight: 12 };
  const board = { width: 14, height: 9, terrain: {}, picture: null, walls, doors, fog };
  const combatants = [
    { name: "Asha", playable: true, position: { q: 4, r: 3, facing: 0 } },
    { name: "Odo", playable: true, position: { q: 2, r: 4, facing: 0 } },
    { name: "Goblin", position: { q: 10, r: 3, facing: 4 } },
    { name: "Ogre", size: 2, position: { q: 11, r: 7, facing: 6 } },
  ];
  await fight.send(
    { type: "layout", board: { ...board, grid: "square" } },
    { type: "add", combatants },
    { type: "start" },
  );
  const phone = await fight.player("Ann", "Odo", { ...PHONE, ...SHARP, colorScheme: "dark" });
  await press(phone, "Map");
  await press(phone, "Show the whole map");
  const desk = await fight.gm({ ...SHARP, ...DESK });
  await press(desk, "Show the whole map");
  const page = await server.browser.newPage({ viewport: { width: 1682, height: 822 } });
  await page.setContent(collage(await desk.screenshot(), await phone.screenshot()));
  await save("fog", page);
}

async function importing(server: TestServer): Promise<void> {
  const gm = await (await server.create({ ruleset: "gurps3" })).gm(DESK);
  await press(gm, "Paste or import");
  await dialog(gm)
    .getByRole("textbox")
    .fill(
      "Ferry Guard\nST 12; DX 11; IQ 10; HT 11. DR 2.\nSpear (13): 1d+1 imp.\nSkills: Shield-12, Brawling-11.",
    );
  await dialog(gm).getByRole("list", { name: "Preview" }).waitFor();
  await save("import", dialog(gm));
}

async function lookingBack(server: TestServer): Promise<void> {
  const fight = await server.create({ ruleset: "gurps3", name: "The toll house", sample: true });
  const gm = await fight.gm(DESK);
  await fromMenu(gm, "How deadly");
  await gm.getByLabel("Fights", { exact: true }).fill("200");
  await press(gm, "Play the fights");
  await gm.getByText("Played 200 of 200").waitFor({ timeout: 120_000 });
  await save("lab", dialog(gm));

  await fight.send({ type: "start" });
  while ((await fight.view()).round < 4) await fight.send({ type: "autoplay" });
  const replay = await fight.gm(DESK);
  await fromMenu(replay, "Replay");
  await replay.getByRole("slider").fill("12");
  await replay.getByText("Moment 13").waitFor();
  await save("replay", replay);
}

async function reactingLate(server: TestServer): Promise<void> {
  const fight = await server.create({ ruleset: "gurps3", name: "The cellar" });
  const skills = [{ name: "Broadsword", level: 15 }];
  const combatants = [
    { name: "Ogre", sheet: { move: 9, skills } },
    { name: "Asha", playable: true, sheet: { skills, hitPoints: 40 } },
  ];
  await fight.send({ type: "add", combatants });
  const seat = await fight.seat("Ann", "Asha");
  const orders = { defence: "dodge" };
  await fight.send(
    { type: "orders", combatants: [await fight.idOf("Asha")], orders },
    { type: "start" },
  );
  for (
    let view = await fight.view();
    !view.reopenable.some(({ line }) => line);
    view = await fight.view()
  ) {
    const [prompt] = view.prompts;
    const attacks = prompt?.combatant === (await fight.idOf("Ogre"));
    const option = attacks ? prompt?.options[0]?.id : "skip";
    await fight.send({ type: "answer", prompt: prompt?.id ?? "", option });
  }
  const ann = await fight.open(seat, DESK);
  const lines = story(ann).getByRole("list").first();
  await lines.evaluate((list: HTMLElement) => (list.style.padding = "16px"));
  await save("late-reaction", lines);
}

const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
const server = await TestServer.open(browser);
try {
  for (const scene of [atTheTable, preparing, underFog, importing, lookingBack, reactingLate])
    await scene(server);
  console.log(`Wrote ${FOLDER}`);
} finally {
  await server.close();
  await browser.close();
}
