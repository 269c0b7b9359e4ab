// What the browser tests share: the built server, and people in its encounters.
import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from "@playwright/test";
import type { EncounterKeys, Intent, NewEncounter, SeatKey, View } from "@riposte/shared/protocol";
import {
  freePort,
  LOOPBACK,
  startRedis,
  until,
  type RedisServer,
} from "../../server/src/testing/redis-server.ts";

export { chromium, expect } from "@playwright/test";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1366, height: 820 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
};
export const SCREENS = Object.entries({ desktop: DESKTOP, phone: PHONE });

const BIN = fileURLToPath(new URL("../../bin/riposte.js", import.meta.url));
const SEEDED_DICE = new URL("../seeded-dice.js", import.meta.url).href;

export interface ServerOptions {
  redis?: boolean;
  env?: Record<string, string>;
}

/** The built bin on a free port, with a store of its own. */
export class TestServer {
  readonly #contexts: BrowserContext[] = [];
  /** Uncaught errors and breaches of the content security policy, in any page. */
  readonly faults: string[] = [];
  #child: ChildProcess | undefined;
  #killed = false;

  private constructor(
    readonly browser: Browser,
    readonly port: number,
    readonly folder: string,
    readonly redis: RedisServer | undefined,
    readonly env: Record<string, string>,
  ) {}

  static async open(
    browser: Browser,
    { redis, env = {} }: ServerOptions = {},
  ): Promise<TestServer> {
    const folder = await mkdtemp(join(tmpdir(), "riposte-e2e-"));
    const server = new TestServer(
      browser,
      await freePort(),
      folder,
      redis ? await startRedis() : undefined,
      env,
    );
    await server.start().catch(async (error) => {
      await server.close();
      throw error;
    });
    return server;
  }

  get url() {
    return `http://${LOOPBACK}:${this.port}`;
  }

  /** Starts the server, on the same port and store as before. */
  async start(env: Record<string, string> = {}) {
    const { REDIS_URL: _notOurs, ...inherited } = process.env;
    const store = this.redis ? { REDIS_URL: this.redis.url } : {};
    const child = spawn(process.execPath, ["--import", SEEDED_DICE, BIN, "serve"], {
      env: {
        ...inherited,
        ...store,
        HOST: LOOPBACK,
        PORT: String(this.port),
        RIPOSTE_DATA: this.folder,
        ...this.env,
        ...env,
      },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.#child = child;
    await until("the server answers", async () => {
      if (child.exitCode !== null) throw new Error(`The server exited with ${child.exitCode}.`);
      return (await fetch(`${this.url}/healthz`).catch(() => undefined))?.ok === true;
    });
  }

  async restartDice() {
    this.#child!.send("restart");
    await once(this.#child!, "message");
  }

  /** SIGKILL: no chance to save. */
  async kill() {
    const child = this.#child;
    this.#child = undefined;
    this.#killed = true;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Whether the first server still runs, so that another test may use it. */
  get untouched() {
    return !this.#killed && this.#child?.exitCode === null;
  }

  async closeBrowsers() {
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
  }

  async close() {
    await this.closeBrowsers();
    await this.kill();
    await this.redis?.stop();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A browser of its own, not yet at any page. */
  async device(screen: BrowserContextOptions = DESKTOP): Promise<Page> {
    const context = await this.browser.newContext({
      baseURL: this.url,
      reducedMotion: "reduce",
      ...screen,
    });
    this.#contexts.push(context);
    context.on("weberror", (fault) => this.faults.push(String(fault.error().stack)));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    await context.addInitScript(() => {
      // Not on the window: there Playwright stops a click whose target has moved, and tries again.
      document.addEventListener(
        "pointerdown",
        () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1),
        true,
      );
    });
    return context.newPage();
  }

  async visit(path: string, screen?: BrowserContextOptions): Promise<Page> {
    const page = await this.device(screen);
    await page.goto(path);
    return page;
  }

  /** Calls the API, and throws on a refusal. With a body, it is a POST. */
  async api<Reply>(path: string, token?: string, body?: unknown): Promise<Reply> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body ? { "Content-Type": "application/json" } : {}),
      },
      body: body ? JSON.stringify(body) : undefined,
    });
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  async create(request: Omit<NewEncounter, "name"> & { name?: string }): Promise<Fight> {
    const body = { name: "Ambush at the ford", ...request };
    return new Fight(this, await this.api<EncounterKeys>("/encounters", undefined, body));
  }
}

/** One encounter, with shortcuts past whatever a test is not about. */
export class Fight {
  constructor(
    readonly server: TestServer,
    readonly keys: EncounterKeys,
  ) {}

  view(token = this.keys.gmToken): Promise<View> {
    return this.server.api(`/encounters/${this.keys.id}/view`, token);
  }

  /** Sends commands as the GM, in turn, and gives the number of the last one's commit. */
  async send(...intents: Intent[]) {
    const path = `/encounters/${this.keys.id}/commands`;
    let commit = 0;
    for (const intent of intents) {
      const command = { ...intent, id: randomUUID() };
      ({ commit } = await this.server.api<{ commit: number }>(path, this.keys.gmToken, command));
    }
    return commit;
  }

  async figure(name: string) {
    const combatant = (await this.view()).combatants.find((other) => other.name === name);
    if (!combatant) throw new Error(`Nobody is called ${name}.`);
    return combatant;
  }

  async idOf(name: string) {
    return (await this.figure(name)).id;
  }

  /** Seats a player, and hands them the combatant of that name. */
  async seat(name: string, plays?: string): Promise<SeatKey> {
    const seat = await this.server.api<SeatKey>(
      `/encounters/${this.keys.id}/seats`,
      this.keys.inviteToken,
      { name },
    );
    if (plays)
      await this.send({ type: "assign", combatant: await this.idOf(plays), seat: seat.id });
    return seat;
  }

  link(holder: "gm" | "invite" | "watch" | SeatKey) {
    const fragment =
      typeof holder === "string"
        ? `${holder}=${this.keys[`${holder}Token`]}`
        : `seat=${holder.token}`;
    return `/e/${this.keys.id}#${fragment}`;
  }

  /** A browser at the table, once its first view is drawn. */
  async open(holder: "gm" | "watch" | SeatKey, screen?: BrowserContextOptions): Promise<Page> {
    const page = await this.server.visit(this.link(holder), screen);
    await now(page).waitFor();
    return page;
  }

  gm(screen?: BrowserContextOptions): Promise<Page> {
    return this.open("gm", screen);
  }

  async player(name: string, plays?: string, screen?: BrowserContextOptions): Promise<Page> {
    return this.open(await this.seat(name, plays), screen);
  }
}

/**
 * Gives each test a `server`. `test.use({ serverOptions: { redis: true } })` puts it on Redis.
 * Starting a server is much of a short test's time, so a plain one that was not killed is used again.
 */
export const test = base.extend<
  { server: TestServer; serverOptions: ServerOptions },
  { spare: TestServer[] }
>({
  serverOptions: [{}, { option: true }],
  spare: [
    async ({ browser: _outlivesTheServers }, use) => {
      const spare: TestServer[] = [];
      await use(spare);
      await spare.pop()?.close();
    },
    { scope: "worker" },
  ],
  server: async ({ browser, serverOptions, spare }, use) => {
    const plain = Object.keys(serverOptions).length === 0;
    const server =
      (plain ? spare.pop() : undefined) ?? (await TestServer.open(browser, serverOptions));
    await server.restartDice();
    await use(server);
    await server.closeBrowsers();
    if (plain && server.untouched) spare.push(server);
    else await server.close();
    expect(server.faults.splice(0)).toEqual([]);
  },
});

export const now = (page: Page) => page.getByRole("region", { name: "Now", exact: true });
export const dock = (page: Page) => page.getByRole("region", { name: "Your moves" });
export const story = (page: Page) => page.getByRole("log", { name: "Story" });
export const dialog = (page: Page) => page.getByRole("dialog").last();

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

/** Presses the button of that name, in the topmost dialog that has one. */
export const press = (page: Page, name: string) => button(page, name).last().click();

/** A button of the prompt, by how its words begin. */
export const option = (page: Page, label: string) =>
  dock(page).getByRole("button", { name: new RegExp(`^${label}\\b`) });

export async function fromMenu(page: Page, item: string) {
  await page.getByRole("button", { name: "Menu" }).click();
  await dialog(page).getByRole("button", { name: item }).click();
}

/** How many times the page saw a finger or the mouse come down while `act` ran. */
export async function tapsTo(page: Page, act: () => Promise<unknown>): Promise<number> {
  const count = () => page.evaluate(() => Number(sessionStorage.taps ?? 0));
  const before = await count();
  await act();
  return (await count()) - before;
}

/** No serious finding by axe, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    // With no frames to look into, axe needs no second page.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}

export type { Locator, Page };
