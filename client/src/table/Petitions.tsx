import type { PetitionView } from "@riposte/shared/protocol";
import { lazy, type ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { Decided } from "../desk/Decided.tsx";
import { UndoDialog } from "../desk/UndoDialog.tsx";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { Notice } from "../look/Notice.tsx";
import { isGm } from "./who.ts";

const ProposalDialog = lazy(() => import("../desk/ProposalDialog.tsx"));

/** What waits on the GM without holding up the fight. */
export function Petitions(): ReactElement {
  const { view, readOnly } = useTable();
  return (
    <fieldset className="petitions" disabled={readOnly} aria-live="polite">
      {view.petitions.map((petition) => (
        <Petition key={petition.id} petition={petition} />
      ))}
      <Decided />
    </fieldset>
  );
}

function Petition({ petition }: { petition: PetitionView }): ReactElement {
  const { view } = useTable();
  const command = useCommand();
  const show = useShow();
  const { id, kind, seat, name, reason, replaces, to } = petition;
  const asker = isGm(view) ? view.seats.find((other) => other.id === seat)?.name : "You";
  const wish = kind === "undo" ? "for an undo" : `to ${replaces ? "change" : "bring"} ${name}`;
  const review = (): void =>
    kind === "undo" ? show(UndoDialog, { to }) : show(ProposalDialog, { petition });

  return (
    <Notice tone="brass">
      <span className="grow">
        {asker} asked {wish}
        {reason ? `: ${reason}` : "."}
      </span>
      {isGm(view) && (
        <Button small tone="primary" onClick={review}>
          Review
        </Button>
      )}
      <Button small onClick={() => command({ type: "dismiss", petition: id })}>
        {isGm(view) ? "Decline" : "Withdraw"}
      </Button>
    </Notice>
  );
}
