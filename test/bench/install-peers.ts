import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runPackageManager, say } from "../../infra/processes.js";

const folder = join(root, "test/bench/peers");
const stamp = join(folder, "node_modules/installed.json");

export function installPeers() {
  const wanted = readFileSync(join(folder, "npm-shrinkwrap.json"), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  say("Installing the peers.");
  const flags = "--ignore-scripts --legacy-peer-deps --no-audit --no-fund --loglevel=error";
  if (!runPackageManager(`npm ci ${flags}`, folder)) {
    throw new Error(
      "The peers could not be installed: the cause is above. " +
        "To go on without them, add --contenders riposte,riposteEmbedded,floor",
    );
  }
  writeFileSync(stamp, wanted);
}
