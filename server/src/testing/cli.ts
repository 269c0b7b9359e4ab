import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { tempFolder } from "./test-server.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Node's arguments to run the CLI from source. */
export const RIPOSTE = ["--import", "tsx", path("../cli/main.ts")];

/** A child's settings that keep it away from any real store or port. */
export const isolated = (env = {}) => ({
  cwd: path("../.."),
  env: { ...process.env, REDIS_URL: "", HOST: "", PORT: "0", RIPOSTE_DATA: tempFolder(), ...env },
});

export function runCli(args: string[], env = {}) {
  return new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
    execFile(process.execPath, [...RIPOSTE, ...args], isolated(env), (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
}
