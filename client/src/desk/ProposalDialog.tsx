import type { PetitionView } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import type { Closable } from "../look/Dialogs.tsx";
import { FormDialog } from "../look/FormDialog.tsx";
import { TextField } from "../look/TextField.tsx";
import { SchemaForm } from "../sheet/SchemaForm.tsx";

/** A character that a player has brought or changed, for the GM to read before accepting it. */
export default function ProposalDialog({
  petition,
  onClose,
}: Closable & { petition: PetitionView }): ReactElement {
  const { view, ruleset, send } = useTable();
  const [side, setSide] = useState(view.combatants.find(({ playable }) => playable)?.side ?? "");
  const { id, name = "", sheet = {}, replaces } = petition;

  return (
    <FormDialog
      title={replaces ? `Changes to ${name}` : `A new character: ${name}`}
      verb="Accept"
      onSubmit={() =>
        send({
          type: "acceptCharacter",
          petition: id,
          side: (!replaces && side.trim()) || undefined,
        })
      }
      onClose={onClose}
    >
      {!replaces && <TextField label="Side" value={side} onChange={setSide} />}
      <fieldset disabled>
        <SchemaForm schema={ruleset.sheet} value={sheet} onChange={() => {}} />
      </fieldset>
    </FormDialog>
  );
}
