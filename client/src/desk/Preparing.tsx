import type { ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { CharacterDialog, InviteDialog, LibraryDialog, RosterDialog } from "../table/on-demand.ts";
import { standing } from "../table/who.ts";

export function Preparing(): ReactElement {
  const { view } = useTable();
  const command = useCommand();
  const show = useShow();
  const players = view.seats.map(({ name }) => name).join(", ");

  return (
    <div className="stack">
      <h2>Set the scene</h2>
      <div className="menu">
        <Button icon="plus" onClick={() => show(CharacterDialog, {})}>
          Add a combatant
        </Button>
        <Button icon="upload" onClick={() => show(RosterDialog, {})}>
          Paste or import
        </Button>
        <Button icon="book" onClick={() => show(LibraryDialog, {})}>
          Library
        </Button>
        <Button icon="link" onClick={() => show(InviteDialog, {})}>
          Invite players
        </Button>
      </div>
      <Button
        tone="primary"
        icon="swords"
        className="large"
        disabled={standing(view).length === 0}
        onClick={() => command({ type: "start" })}
      >
        Start the fight
      </Button>
      <p className="muted one-line">
        {players ? `Joined: ${players}.` : "Nobody has joined yet. They can, at any time."}
      </p>
    </div>
  );
}
