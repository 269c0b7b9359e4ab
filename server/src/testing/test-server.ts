import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { ServerConfig } from "../config.ts";
import { type RunningServer, startServer } from "../server.ts";
import { LOOPBACK } from "./redis-server.ts";

export type TestServer = RunningServer & { readonly logged: string[] };

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "riposte-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A server in this process, on a free port, that polls quickly and stops when the test ends. */
export async function testServer(config: Partial<ServerConfig> = {}): Promise<TestServer> {
  const logged: string[] = [];
  const server = await startServer({
    host: LOOPBACK,
    port: 0,
    logStream: { write: (line) => logged.push(line) },
    ...config,
    dataDir: config.dataDir ?? tempFolder(),
    pace: { pollMs: 250, ...config.pace },
  });
  onTestFinished(() => server.close());
  return { ...server, logged };
}

/** Another server on the same store. */
export function another(server: RunningServer, config: Partial<ServerConfig> = {}) {
  const { logStream: _, ...same } = server.context.config;
  return testServer({ ...same, ...config });
}

export async function restart(server: RunningServer, config: Partial<ServerConfig> = {}) {
  await server.close();
  return another(server, config);
}
