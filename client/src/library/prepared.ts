import type { EncounterKeys, PreparedEncounter } from "@riposte/shared/protocol";
import { commandsToSet } from "@riposte/shared/roster";
import { callApi, posting, readReply, type Reply } from "../connection/api.ts";
import { commandId } from "../connection/connection.ts";
import { createKey } from "../connection/keyring.ts";

/** Opens a new encounter as it was prepared. One that cannot be set up whole is deleted again. */
export async function openPrepared(prepared: PreparedEncounter): Promise<Reply<EncounterKeys>> {
  const { ruleset, name, options } = prepared;
  const created = await readReply<EncounterKeys>(
    callApi("/encounters", posting({ ruleset, name, options }), createKey()),
  );
  if (!created.ok) return created;
  const { id, gmToken } = created.value;
  for (const intent of commandsToSet(prepared)) {
    const command = posting({ ...intent, id: commandId() });
    const reply = await readReply(callApi(`/encounters/${id}/commands`, command, gmToken));
    if (reply.ok) continue;
    await readReply(callApi(`/encounters/${id}`, { method: "DELETE" }, gmToken));
    return reply;
  }
  return created;
}
