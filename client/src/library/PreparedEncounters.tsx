import type { EncounterKeys, PreparedEncounter } from "@riposte/shared/protocol";
import { libraryFile, commandsToSet } from "@riposte/shared/roster";
import { useState, type ReactElement } from "react";
import { callApi, posting, readReply, type Reply } from "../connection/api.ts";
import { commandId } from "../connection/connection.ts";
import { createKey } from "../connection/saved-tokens.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import {
  downloadLibrary,
  matchesSearch,
  removeFromLibrary,
  useLibrary,
} from "./library-storage.ts";
import { isEmpty, LibraryTransfer, Remove } from "./LibraryControls.tsx";

interface PreparedEncountersProps {
  onCreated(keys: EncounterKeys, name: string, ruleset: string): void;
}

export default function PreparedEncounters({
  onCreated,
}: PreparedEncountersProps): ReactElement | null {
  const library = useLibrary();
  const { encounters } = library;
  const [search, setSearch] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const shown = encounters.filter(({ name, ruleset, cast }) =>
    matchesSearch(search, [name, ruleset, ...cast.map((recruit) => recruit.name)]),
  );

  async function open(prepared: PreparedEncounter): Promise<void> {
    const reply = await openPrepared(prepared);
    if (reply.ok) onCreated(reply.value, prepared.name, prepared.ruleset);
    else setRefusal(`${prepared.name} was not opened. ${reply.problem.message}`);
  }

  if (isEmpty(library)) return null;
  return (
    <section className="stack" aria-label="Prepared encounters">
      <h2>Prepared encounters</h2>
      {encounters.length === 0 ? (
        <p className="muted">
          Keep an encounter in the library, and open it here as often as you like.
        </p>
      ) : (
        <input
          type="search"
          aria-label="Search the prepared encounters"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      <ul className="library-list">
        {shown.map((prepared) => (
          <li key={`${prepared.ruleset} ${prepared.name}`} className="row">
            <span className="library-name">
              <b>{prepared.name}</b>
              <small className="muted">
                {prepared.ruleset} · cast of {prepared.cast.length}
                {prepared.board && " · map"}
              </small>
            </span>
            <Button small label={`Open ${prepared.name}`} onClick={() => open(prepared)}>
              Open
            </Button>
            <Button
              small
              tone="quiet"
              icon="download"
              label={`Export ${prepared.name}`}
              onClick={() =>
                downloadLibrary(libraryFile({ encounters: [prepared] }), prepared.name)
              }
            />
            <Remove
              name={prepared.name}
              onRemove={() => removeFromLibrary("encounters", prepared)}
            />
          </li>
        ))}
      </ul>
      <div className="row">
        <LibraryTransfer />
      </div>
    </section>
  );
}

/** Opens a new encounter as it was prepared. One that cannot be set up whole is deleted again. */
async function openPrepared(prepared: PreparedEncounter): Promise<Reply<EncounterKeys>> {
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
