import { useState, type ReactElement } from "react";
import { presentCombatants, seatOf } from "../encounter/combatants.ts";
import { useEncounter } from "../encounter/context.ts";
import { StandingOrders } from "../figure/StandingOrders.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { Closable } from "../ui/Dialogs.tsx";
import { PickMany } from "../encounter/CombatantFields.tsx";

export function StandingOrdersDialog({ onClose }: Closable): ReactElement {
  const { view } = useEncounter();
  const [picked, setPicked] = useState(() =>
    presentCombatants(view)
      .filter(({ id, playable }) => !playable && !seatOf(view, id))
      .map(({ id }) => id),
  );
  return (
    <Dialog title="Standing orders" onClose={onClose}>
      <div className="stack">
        <PickMany label="For" value={picked} onChange={setPicked} />
        <StandingOrders combatants={view.combatants.filter(({ id }) => picked.includes(id))} />
        <p className="muted small">Each change takes effect at once, for all who are ticked.</p>
      </div>
    </Dialog>
  );
}
