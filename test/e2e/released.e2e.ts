// What people kept in a browser, or exported, with an earlier release.
import type { Page } from "@playwright/test";
import type { LibraryFile, View } from "@riposte/shared/protocol";
import { type Release, releases } from "../fixtures/files.ts";
import { serve } from "../fixtures/served.ts";
import { restoreSqlite, type Stored } from "../fixtures/stores.ts";
import { button, expect, now, story, test, type TestServer } from "./test-server.ts";

async function choose(page: Page, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: "kept", mimeType: "application/octet-stream", buffer });
}

/** From the front page: each prepared encounter is listed, and the first opens whole. */
async function expectLibrary(page: Page, { encounters }: LibraryFile) {
  for (const { name } of encounters) await expect(button(page, `Open ${name}`)).toBeVisible();
  const { name, cast, board } = encounters[0]!;
  const created = page.waitForResponse("**/api/v1/encounters");
  await button(page, `Open ${name}`).click();
  await expect(button(page, "Start the fight")).toBeEnabled();
  const response = await created;
  const { id, gmToken } = await response.json();
  const headers = { Authorization: `Bearer ${gmToken}` };
  const view: View = await (await fetch(`${response.url()}/${id}/view`, { headers })).json();
  expect(view).toMatchObject({
    board,
    combatants: cast.map(({ name, position, sheet }) => ({ name, position, numbers: { sheet } })),
  });
}

function browserOf(release: Release, server: TestServer, origin: string): Promise<Page> {
  const localStorage = release.json<{ name: string; value: string }[]>(
    "browser/local-storage.json.br",
  );
  return server.device({
    baseURL: origin,
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
}

for (const release of releases) {
  const library = release.json<LibraryFile>("browser/library.json.br");

  test(`a browser of ${release.version} keeps its places, choices and library`, async ({
    server,
  }, info) => {
    const folder = info.outputPath();
    restoreSqlite(release, folder);
    const { api, stop } = await serve(["--data", folder]);
    try {
      const stored = release.json<Stored[]>("stores/sqlite.json.br");
      const views = stored.map(({ views, gmToken }) => views[gmToken]!);
      const page = await browserOf(release, server, api.url);
      const resume = ({ name }: View) => page.getByRole("link", { name: `Resume ${name}` });
      await page.goto("/");
      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
      await expect(page.getByRole("radio", { checked: true })).toHaveAccessibleName(/^Freeform/);
      for (const view of views) await expect(resume(view)).toBeVisible();

      // It was the GM of the first, and a player in the last.
      for (const view of [views[0]!, views.at(-1)!]) {
        await resume(view).click();
        await expect(now(page)).toContainText(String(view.round));
        await expect(story(page)).toContainText(
          view.feed.findLast(({ secret, roll }) => !secret && !roll)!.text,
        );
        await page.goto("/");
      }
      await expectLibrary(page, library);

      const [{ id, inviteToken }] = stored as [Stored];
      const invited = await browserOf(release, server, api.url);
      await invited.goto(`/e/${id}#invite=${inviteToken}`);
      await expect(invited.getByLabel("Your name")).toHaveValue("Zoë");
    } finally {
      await server.closeBrowsers();
      await stop();
    }
  });

  test(`a library file and a replay of ${release.version} open`, async ({ server }) => {
    const page = await server.visit("/");
    await choose(page, "Open a file", release.bytes("browser/library.json.br"));
    await expectLibrary(page, library);

    const replay = release.bytes("browser/replay.jsonl.br");
    const { name } = JSON.parse(String(replay).split("\n")[0]!);
    const watched = release
      .json<Stored[]>("stores/sqlite.json.br")
      .map(({ views, watchToken }) => views[watchToken]!)
      .find((view) => view.name === name)!;
    await page.goto("/");
    await choose(page, "Open a file", replay);
    await page.getByRole("slider").press("End");
    await expect(story(page)).toContainText(watched.feed.findLast(({ roll }) => !roll)!.text);
  });
}
