import { PROTOCOL_VERSION } from "@riposte/shared/protocol";
import { callApi, readReply } from "./api.ts";
import { recall, remember } from "./stored.ts";

export interface ServerInfo {
  version: string;
  protocol: number;
  createKeyRequired: boolean;
}

/** Once for each protocol, so that a cache that holds an old page cannot cause a loop. */
export async function reloadIfOutdated(): Promise<void> {
  const info = await readReply<ServerInfo>(callApi("/info"));
  if (!info.ok) return;
  const { protocol } = info.value;
  if (protocol === PROTOCOL_VERSION || protocol === recall("reloadedFor", "sessionStorage")) return;
  remember("reloadedFor", protocol, "sessionStorage");
  location.reload();
}
