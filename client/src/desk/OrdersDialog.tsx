import { useState, type ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { StandingOrders } from "../figure/StandingOrders.tsx";
import { Dialog } from "../look/Dialog.tsx";
import type { Closable } from "../look/Dialogs.tsx";
import { seatOf, standing } from "../table/who.ts";
import { PickMany } from "./WhoFields.tsx";

export function OrdersDialog({ onClose }: Closable): ReactElement {
  const { view } = useTable();
  const [picked, setPicked] = useState(() =>
    standing(view)
      .filter(({ id, playable }) => !playable && !seatOf(view, id))
      .map(({ id }) => id),
  );
  return (
    <Dialog title="Orders for many" onClose={onClose}>
      <div className="stack">
        <PickMany label="For" value={picked} onChange={setPicked} />
        <StandingOrders combatants={view.combatants.filter(({ id }) => picked.includes(id))} />
        <p className="muted small">Each change takes effect at once, for all who are ticked.</p>
      </div>
    </Dialog>
  );
}
