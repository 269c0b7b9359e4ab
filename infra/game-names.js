// A game is a folder and a line in the registry. This finds any other source that names one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const neutralFolders = ["shared/src/engine", "shared/src/protocol", "server/src", "client/src"];
const source = /\.(tsx?|css)$/;
const testCode = /\.test\.tsx?$|(^|\/)testing\//;

/**
 * @param {string} root the checkout
 * @returns {string[]} a line for each place
 */
export function gamesNamedOutsideRulesets(root) {
  const ids = readdirSync(join(root, "shared/src/rulesets"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
  if (ids.length === 0) return ["There are no games in shared/src/rulesets to look for."];

  return neutralFolders
    .flatMap((folder) => filesIn(root, folder))
    .filter((file) => source.test(file) && !testCode.test(file))
    .flatMap((file) =>
      readFileSync(join(root, file), "utf8")
        .split("\n")
        .flatMap((line, index) => {
          const words = wordsOf(line);
          const named = ids.filter((id) => words.includes(wordsOf(id)));
          return named.map((id) => `${file}:${index + 1} names the game "${id}"`);
        }),
    );
}

/** @type {(root: string, folder: string) => string[]} */
function filesIn(root, folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map(
    (path) => `${folder}/${path.replaceAll("\\", "/")}`,
  );
}

/**
 * Gives lower-case words with a space at each end, splitting `camelCase` and `SNAKE_CASE`.
 * @type {(text: string) => string}
 */
function wordsOf(text) {
  const parted = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase();
  return ` ${parted.replace(/[^a-z\d]+/g, " ")} `;
}
