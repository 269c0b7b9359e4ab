import type { SeatView } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { isAway, isGm, nameOf } from "../encounter/combatants.ts";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { Reissuable } from "../joining/InviteDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { ConfirmDialog } from "../ui/ConfirmDialog.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import { Check } from "../ui/Field.tsx";
import { Tag } from "../ui/Notice.tsx";

export default function SeatsDialog({ onClose }: Closable): ReactElement {
  const { view, presence } = useEncounter();
  const watchers = presence?.watchers ?? 0;
  return (
    <Dialog title="Seats" onClose={onClose}>
      <ul className="stack">
        <li className="row">
          <b>The GM</b> <Online seat="gm" />
        </li>
        {view.seats.map((seat) => (
          <li key={seat.id}>
            <p className="row">
              <b>{seat.name}</b> <Online seat={seat.id} />{" "}
              {seat.gm && <Tag tone="secret">co-GM</Tag>}
              <span className="muted">
                {seat.combatants.map((id) => nameOf(view, id)).join(", ") || "no character"}
              </span>
            </p>
            {isGm(view) && <Manage seat={seat} />}
          </li>
        ))}
        {view.seats.length === 0 && <li className="muted">No player has joined yet.</li>}
        {watchers > 0 && <li className="muted">{watchers} watching</li>}
      </ul>
    </Dialog>
  );
}

function Online({ seat }: { seat: string }): ReactElement {
  return isAway(useEncounter().presence, seat) ? (
    <Tag tone="bad">away</Tag>
  ) : (
    <Tag tone="good">online</Tag>
  );
}

function Manage({ seat: { id: seat, name, gm } }: { seat: SeatView }): ReactElement {
  const command = useCommand();
  const show = useShow();
  const remove = (): void =>
    show(ConfirmDialog, {
      title: `Remove ${name}?`,
      consequence:
        "Their link stops working, and their characters go to the GM. To keep them out, also make a new players’ link.",
      verb: "Remove",
      onConfirm: () => command({ type: "removeSeat", seat }),
    });
  return (
    <details>
      <summary>Manage {name}</summary>
      <div className="card stack">
        <Check
          label="Co-GM"
          hint="Sees every secret, and has the GM’s tools."
          checked={gm}
          onChange={(gm) => command({ type: "promote", seat, gm })}
        />
        <Reissuable holder="seat" seat={seat} label="A link to this seat" />
        <Button tone="danger" icon="trash" onClick={remove}>
          Remove this seat
        </Button>
      </div>
    </details>
  );
}
