import type { CombatantView } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { seatOf } from "../encounter/combatants.ts";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { Button } from "../ui/Button.tsx";
import { Check } from "../ui/Field.tsx";
import { Select } from "../ui/Select.tsx";

export function GmControls({
  combatant: { id: combatant, hidden, withdrawn, open, playable },
}: {
  combatant: CombatantView;
}): ReactElement {
  const { view } = useEncounter();
  const command = useCommand();
  const runners = [
    { id: "", label: "The GM" },
    ...view.seats.map(({ id, name }) => ({ id, label: name })),
  ];

  return (
    <div className="stack tight">
      <div className="row bottom">
        <div className="grow">
          <Select
            label="Played by"
            value={seatOf(view, combatant)?.id ?? ""}
            choices={runners}
            onChange={(seat) => command({ type: "assign", combatant, seat: seat || null })}
          />
        </div>
        <Button
          icon={hidden ? "eye" : "hidden"}
          onClick={() => command({ type: hidden ? "reveal" : "hide", combatant })}
        >
          {hidden ? "Reveal" : "Hide"}
        </Button>
        <Button onClick={() => command({ type: withdrawn ? "restore" : "withdraw", combatant })}>
          {withdrawn ? "Bring back" : "Withdraw"}
        </Button>
      </div>
      <div className="columns">
        <Check
          label="A player may take it"
          checked={playable}
          onChange={(playable) => command({ type: "edit", combatant, playable })}
        />
        <Check
          label="Enemies see its numbers"
          checked={open ?? false}
          onChange={(open) => command({ type: "edit", combatant, open })}
        />
      </div>
    </div>
  );
}
