import type { EncounterKeys, PreparedEncounter } from "@riposte/shared/protocol";
import { libraryFile } from "@riposte/shared/roster";
import { useState, type ReactElement } from "react";
import { Button } from "../look/Button.tsx";
import { Notice } from "../look/Notice.tsx";
import { openPrepared } from "./prepared.ts";
import { discard, downloadLibrary, found, useLibrary } from "./shelf.ts";
import { LibraryTransfer, Remove } from "./ShelfControls.tsx";

interface PreparedEncountersProps {
  onCreated(keys: EncounterKeys, name: string, ruleset: string): void;
}

export default function PreparedEncounters({ onCreated }: PreparedEncountersProps): ReactElement {
  const { encounters } = useLibrary();
  const [search, setSearch] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const shown = encounters.filter(({ name, ruleset, cast }) =>
    found(search, [name, ruleset, ...cast.map((recruit) => recruit.name)]),
  );

  async function open(prepared: PreparedEncounter): Promise<void> {
    const reply = await openPrepared(prepared);
    if (reply.ok) onCreated(reply.value, prepared.name, prepared.ruleset);
    else setRefusal(`${prepared.name} was not opened. ${reply.problem.message}`);
  }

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
            <Remove name={prepared.name} onRemove={() => discard("encounters", prepared)} />
          </li>
        ))}
      </ul>
      <div className="row">
        <LibraryTransfer />
      </div>
    </section>
  );
}
