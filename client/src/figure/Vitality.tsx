import type { CombatantView, Health } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { sideColour } from "../look/sides.ts";

/** How full the bar is for someone whose numbers are secret. */
const ROUGHLY: Record<Health, number> = {
  unhurt: 1,
  hurt: 0.75,
  "badly hurt": 0.45,
  "near collapse": 0.2,
  down: 0,
};

export function Vitality({
  combatant: { health, numbers, side },
}: {
  combatant: CombatantView;
}): ReactElement {
  const background = sideColour(useTable().view.combatants, side);
  return (
    <span className="vitality" role="img" aria-label={health}>
      <span style={{ background, width: `${100 * (numbers?.vitality ?? ROUGHLY[health])}%` }} />
    </span>
  );
}
