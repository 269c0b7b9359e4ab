import { useEffect, useState } from "react";
import { callApi, keepReading, type Reply } from "./api.ts";

/** Reads a path under /api/v1, and keeps trying while the server is away. */
export function useReply<Value>(
  path: string | undefined,
  token?: string,
): Reply<Value> | undefined {
  const [latest, setLatest] = useState<{ path: string; reply: Reply<Value> }>();

  useEffect(() => {
    if (path === undefined) return undefined;
    return keepReading<Value>(
      () => callApi(path, {}, token),
      (reply) => setLatest({ path, reply }),
    );
  }, [path, token]);

  return latest?.path === path ? latest?.reply : undefined;
}
