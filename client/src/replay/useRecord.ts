import type { Outline, View } from "@riposte/shared/protocol";
import { useEffect, useState } from "react";
import { readReply, type Reply } from "../connection/api.ts";
import type { Table } from "../connection/table-context.ts";
import { eyesOpenTo } from "./place.ts";
import type { Reel } from "./reel.ts";

const POLL_MS = 5000;

export interface EncounterRecord {
  /** The asker's view of the present. */
  readonly now: View;
  readonly as: string;
  readonly reel: Reel;
}

async function fetchRecord(
  request: Table["request"],
  wanted: string | undefined,
): Promise<Reply<EncounterRecord>> {
  const now = await readReply<View>(request("/view"));
  if (!now.ok) return now;
  const eyes = eyesOpenTo(now.value).map(({ id }) => id);
  const as = eyes.find((id) => id === wanted) ?? eyes[0] ?? "watcher";
  const outline = await readReply<Outline>(request(`/history?as=${as}`));
  if (!outline.ok) return outline;
  const viewAt: Reel["viewAt"] = (at) => readReply(request(`/view?as=${as}&at=${at}`));
  return { ok: true, value: { now: now.value, as, reel: { outline: outline.value, viewAt } } };
}

/** A server that is away for a while does not take the picture with it, and nor does a quiet poll. */
function merged(
  old: Reply<EncounterRecord> | undefined,
  fresh: Reply<EncounterRecord>,
): Reply<EncounterRecord> {
  if (!old?.ok) return fresh;
  if (!fresh.ok) return ["unavailable", "too-many"].includes(fresh.problem.code) ? old : fresh;
  const shape = ({ as, reel }: EncounterRecord): string => JSON.stringify([as, reel.outline]);
  if (shape(old.value) !== shape(fresh.value)) return fresh;
  return { ok: true, value: { ...fresh.value, reel: old.value.reel } };
}

/** An encounter's history, kept up with a fight that goes on. The function fetches it afresh. */
export function useRecord(
  request: Table["request"],
  wanted: string | undefined,
): [Reply<EncounterRecord> | undefined, () => void] {
  const [record, setRecord] = useState<Reply<EncounterRecord>>();
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    let current = true;
    async function poll(): Promise<void> {
      if (!current) return;
      const fresh = await fetchRecord(request, wanted);
      if (current) setRecord((old) => merged(old, fresh));
      setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      current = false;
    };
  }, [request, wanted, refreshes]);
  return [record, () => setRefreshes((count) => count + 1)];
}
