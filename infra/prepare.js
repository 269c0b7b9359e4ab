// The `prepare` script, which builds the product when npm installs it from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { root } from "./processes.js";
import { ensureBuilt } from "./setup.js";

// pnpm runs this after every install in a checkout; when it packs, `prepack` does the build.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  if (process.env._PACOTE_NO_PREPARE_) removeGlobalLinkToThisClone();
  await ensureBuilt();
}

/**
 * To prepare a git dependency, npm runs a second install in a temporary clone. That one inherits
 * --global and links the clone into the global folder. The real install would then unpack through
 * the link and delete the clone, leaving a command that points at nothing.
 */
function removeGlobalLinkToThisClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "riposte");
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  mkdirSync(link);
}
