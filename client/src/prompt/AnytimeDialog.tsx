import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { Dialog } from "../look/Dialog.tsx";
import type { Closable } from "../look/Dialogs.tsx";
import { anytimeOptions, nameOf } from "../table/who.ts";
import { Chooser } from "./Chooser.tsx";
import type { Question } from "./question.ts";

export function AnytimeDialog({
  combatant,
  onClose,
}: Closable & { combatant: string }): ReactElement {
  const { view, send } = useTable();
  const options = anytimeOptions(view, combatant);

  const question: Question = {
    actor: combatant,
    options,
    topic: "anytime",
    takesTurn: false,
    previewAs: { combatant },
    verb: "Go",
    answer: async (answer, force) => {
      const refusal = await send({
        type: "anytime",
        combatant,
        ...answer,
        force: force || undefined,
      });
      if (!refusal) onClose();
      return refusal;
    },
  };

  return (
    <Dialog title={`${nameOf(view, combatant)}, at any moment`} onClose={onClose}>
      {options.length > 0 ? (
        <Chooser question={question} />
      ) : (
        <p className="muted">There is nothing to do out of turn just now.</p>
      )}
    </Dialog>
  );
}
