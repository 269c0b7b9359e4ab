import { openRedisStore } from "./redis/redis-store.ts";
import { openSqliteStore } from "./sqlite/sqlite-store.ts";
import type { LogStore } from "./store.ts";

export interface StoreSettings {
  readonly redisUrl?: string | undefined;
  /** The embedded store's folder. Untouched when Redis is used. */
  readonly dataDir: string;
}

/** Rejects with one line, fit to show the host, when the store cannot be used. */
export async function openStore({ redisUrl, dataDir }: StoreSettings): Promise<LogStore> {
  return redisUrl ? openRedisStore(redisUrl) : openSqliteStore(dataDir);
}
