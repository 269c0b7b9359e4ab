// The outside programs that some test suites need, and how to get each.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root, run, runNode, say, toolScript } from "./processes.js";
import { canRun, findChromium, findProgram, findSeaweed, seaweedFolder } from "./programs.js";

/**
 * @typedef {object} Prerequisite
 * @property {string} name
 * @property {() => boolean} isPresent
 * @property {() => void} install does nothing where that would need a person
 * @property {string} advice what a person can run instead
 */

export const redis = systemProgram("redis-server", { brew: "redis" });
export const nginx = systemProgram("nginx");
export const openssl = systemProgram("openssl");

/** @type {Prerequisite} */
export const chromium = {
  name: "Chromium",
  isPresent() {
    const playwright = createRequire(join(root, "test/package.json"))("@playwright/test");
    return canRun(findChromium() ?? playwright.chromium.executablePath());
  },
  install() {
    if (process.env.RIPOSTE_CHROMIUM) return;
    // Ubuntu's Chromium is a stub for a snap, which cannot run in a container.
    if (isDebian() && installWithApt("chromium"))
      return void installWithApt("chromium-headless-shell");
    say("Chromium is missing: downloading Playwright's own.");
    runNode([playwrightScript(), "install", "chromium"], { timeout: 300_000 });
  },
  advice: process.env.RIPOSTE_CHROMIUM
    ? "unset RIPOSTE_CHROMIUM, which names no program"
    : "node test/node_modules/@playwright/test/cli.js install --with-deps chromium",
};

/** @type {Prerequisite} */
export const seaweed = {
  name: "SeaweedFS, an S3 server",
  isPresent: () => findSeaweed() !== undefined,
  install() {
    if (!findProgram("micromamba")) return;
    say("SeaweedFS is missing: installing it with micromamba.");
    run("micromamba", ["create", "-qy", "-p", seaweedFolder, "-c", "conda-forge", "seaweedfs"]);
  },
  advice: "put its program `weed` on PATH, or put micromamba there and `npm test` will install it",
};

/** @returns {string} */
export function playwrightScript() {
  return toolScript("@playwright/test", { bin: "playwright", from: "test" });
}

/**
 * @param {Prerequisite} prerequisite
 * @returns {boolean} whether it is there now
 */
export function provide(prerequisite) {
  if (!prerequisite.isPresent()) prerequisite.install();
  return prerequisite.isPresent();
}

/** @type {(name: string, packages?: { brew: string }) => Prerequisite} */
function systemProgram(name, { brew } = { brew: name }) {
  const apt = `sudo apt-get install ${name}`;
  /** @type {Partial<Record<NodeJS.Platform, string>>} */
  const elsewhere = { darwin: `brew install ${brew}`, win32: `${apt} (in WSL, and test there)` };
  return {
    name,
    isPresent: () => findProgram(name) !== undefined,
    install: () => void installWithApt(name),
    advice: elsewhere[process.platform] ?? apt,
  };
}

let aptIsUpdated = false;

/** @type {(name: string) => boolean} */
function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  say(`${name} is missing: installing it with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const flags = ["-qq", "-o", "DPkg::Lock::Timeout=120"];
  aptIsUpdated ||= run("apt-get", [...flags, "update"], { env });
  return run("apt-get", [...flags, "install", "--yes", "--no-install-recommends", name], { env });
}

function isDebian() {
  const release = "/etc/os-release";
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}
