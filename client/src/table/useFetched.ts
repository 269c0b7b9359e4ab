import { useEffect, useState } from "react";
import { keepReading, type Reply } from "../connection/api.ts";
import { useTable } from "../connection/table-context.ts";

/** Reads a path of the encounter's, and again when `version` changes. The last reply stays meanwhile. */
export function useFetched<Value>(
  path: string | undefined,
  version: unknown,
): Reply<Value> | undefined {
  const { request } = useTable();
  const [reply, setReply] = useState<Reply<Value>>();
  useEffect(
    () => (path === undefined ? undefined : keepReading(() => request(path), setReply)),
    [request, path, version],
  );
  return reply;
}
