import { useEffect, useState } from "react";
import { callApi, readReply, type Reply } from "./api.ts";

const RETRY_MS = 2000;

/** Reads a path under /api/v1, and keeps trying while the server is away. */
export function useReply<Value>(
  path: string | undefined,
  token?: string,
): Reply<Value> | undefined {
  const [latest, setLatest] = useState<{ path: string; reply: Reply<Value> }>();

  useEffect(() => {
    let wanted = true;
    async function load(): Promise<void> {
      if (!wanted || path === undefined) return;
      const reply = await readReply<Value>(callApi(path, {}, token));
      if (!wanted) return;
      setLatest({ path, reply });
      if (!reply.ok && reply.problem.code === "unavailable") setTimeout(load, RETRY_MS);
    }
    void load();
    return () => {
      wanted = false;
    };
  }, [path, token]);

  return latest?.path === path ? latest?.reply : undefined;
}
