import type {
  Hex,
  Intent,
  Ping,
  Presence,
  Preview,
  PreviewRequest,
  Problem,
  RulesetInfo,
  View,
} from "@riposte/shared/protocol";
import { createContext, use } from "react";
import { toast } from "../look/Toasts.tsx";

export type PingListener = (ping: Ping & { from: string }) => void;

/** All that a panel knows of the encounter, whether it is live or replayed. */
export interface Table {
  id: string;
  view: View;
  ruleset: RulesetInfo;
  readOnly: boolean;
  /** Absent where nobody is connected, as in a replay. */
  presence?: Presence;
  /** When each timed prompt runs out, by this device's clock. */
  deadlinesMs?: Record<string, number>;
  /** Settles once the command is durable, or with the reason that it was refused. */
  send(intent: Intent): Promise<Problem | undefined>;
  preview(request: PreviewRequest): Promise<Preview | { error: Problem }>;
  ping(hex: Hex): void;
  onPing(listener: PingListener): () => void;
  /** Fetches a path under the encounter's own address, with the viewer's token. */
  request(path: string, init?: RequestInit): Promise<Response>;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable() needs a TableContext above it");
  return table;
}

/** Like `send`, but tells the user of a refusal. Gives whether the command was taken. */
export function useCommand(): (intent: Intent) => Promise<boolean> {
  const { send } = useTable();
  return async (intent) => {
    const refusal = await send(intent);
    if (refusal) toast(refusal.message, "bad");
    return !refusal;
  };
}
