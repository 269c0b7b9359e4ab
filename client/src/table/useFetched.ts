import { useEffect, useState } from "react";
import { readReply, type Reply } from "../connection/api.ts";
import { useTable } from "../connection/table-context.ts";

/** Reads a path of the encounter's, and again when `version` changes. The last reply stays meanwhile. */
export function useFetched<Value>(path: string, version: unknown): Reply<Value> | undefined {
  const { request } = useTable();
  const [reply, setReply] = useState<Reply<Value>>();
  useEffect(() => {
    let current = true;
    void readReply<Value>(request(path)).then((fresh) => current && setReply(fresh));
    return () => {
      current = false;
    };
  }, [request, path, version]);
  return reply;
}
