import { onTestFinished } from "vitest";
import { openRedisStore, type RedisOptions } from "../log/redis/redis-store.ts";
import type { LogStore } from "../log/store.ts";
import { until } from "./redis-server.ts";

export async function stoppedAfterTest<T extends { stop(): Promise<void> }>(
  starting: T | Promise<T>,
): Promise<T> {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

export async function storeForTest(url: string, options?: RedisOptions): Promise<LogStore> {
  const store = await openRedisStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

/** A message is delivered at most once, so it is sent until one gets through. */
export function untilHeard(sender: LogStore, encounter: string, heard: string[]): Promise<void> {
  heard.length = 0;
  return until("the subscription is back", () => {
    sender.publish(encounter, "anyone there?");
    return heard.includes("anyone there?");
  });
}
