import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { root } from "./processes.js";

const inDocs = readdirSync(join(root, "docs"), { recursive: true }).map((file) =>
  join("docs", String(file)),
);
const pages = ["README.md", "CONTRIBUTING.md", ...inDocs.filter((file) => file.endsWith(".md"))];

const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");

/** As GitHub makes them. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  [...proseOf(join(root, page)).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
    ([, file, anchor]) => ({
      page,
      anchor,
      target: file ? resolve(root, dirname(page), file) : join(root, page),
    }),
  ),
);

test("every link in the manual leads to a file, and to a heading that it has", () => {
  expect(links.length).toBeGreaterThan(100);
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.filter(isBroken)).toEqual([]);
});

test("every page and picture of the manual is linked to", () => {
  const isLinked = (file) => links.some(({ target }) => target === join(root, file));
  expect(inDocs.filter((file) => /\.\w+$/.test(file) && !isLinked(file))).toEqual([]);
});
