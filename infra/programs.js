// Finds the outside programs that the tests drive.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./processes.js";

/** Keeps Chromium from calling home, which only slows a test down. */
export const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",

  "--disable-sync",
  // Each window would load its address bar's popups, for two seconds of processor time.
  // This list replaces Playwright's own, so the later lines repeat what matters of that.
  `--disable-features=${[
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding",
    "PreconnectToSearch,HttpsFirstBalancedModeAutoEnable,AvoidCorsURLLoaderRestartOnRedirect",
    "SpareRendererForSitePerProcess",
  ].join()}`,
];

/**
 * @param {string[]} names in order of preference
 * @returns {string | undefined} the full path of the first that is on PATH
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(canRun);
}

/** @returns {string | undefined} undefined leaves the choice to Playwright, which has its own */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
  return process.env.RIPOSTE_CHROMIUM || findProgram(...names);
}

/**
 * The headless shell runs the tests in four fifths of the time, but cannot show a notification.
 * @returns {string | undefined}
 */
export function findQuickestChromium() {
  return process.env.RIPOSTE_CHROMIUM || (findProgram("chromium-headless-shell") ?? findChromium());
}

/** Where `npm test` installs SeaweedFS, the S3 server of the archive's tests. */
export const seaweedFolder = join(root, ".build", "seaweedfs");

/** @returns {string | undefined} */
export function findSeaweed() {
  return findProgram("weed") ?? [join(seaweedFolder, "bin", "weed")].find(canRun);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function canRun(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
