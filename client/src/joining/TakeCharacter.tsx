import type { ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { Token } from "../figure/Token.tsx";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { CharacterDialog } from "../table/on-demand.ts";
import { seatOf } from "../table/who.ts";

export function TakeCharacter(): ReactElement {
  const { view } = useTable();
  const command = useCommand();
  const show = useShow();
  const free = view.combatants.filter(
    ({ id, playable, withdrawn }) => playable && !withdrawn && !seatOf(view, id),
  );

  return (
    <div className="stack">
      <h2>Who will you play?</h2>
      {free.length === 0 && (
        <p className="muted">
          No character is free. Bring your own, or ask the GM to hand you one.
        </p>
      )}
      <div className="options">
        {free.map((combatant) => (
          <Button
            key={combatant.id}
            className="take"
            onClick={() => command({ type: "claim", combatant: combatant.id })}
          >
            <Token combatant={combatant} /> Play {combatant.name}
          </Button>
        ))}
      </div>
      <Button icon="plus" onClick={() => show(CharacterDialog, {})}>
        Bring my own character
      </Button>
    </div>
  );
}
