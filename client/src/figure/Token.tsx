import type { CombatantView } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { classes } from "../look/classes.ts";
import { initials, sideColour } from "../look/sides.ts";
import "./figure.css";

export function Token({ combatant }: { combatant: CombatantView }): ReactElement {
  const { name, side, hidden, health, withdrawn } = combatant;
  const colour = sideColour(useTable().view.combatants, side);
  return (
    <svg
      className={classes("badge", hidden && "unseen", (health === "down" || withdrawn) && "fallen")}
      viewBox="0 0 32 32"
      style={{ color: colour }}
      aria-hidden="true"
    >
      <path d="M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z" />
      <text x={16} y={20.5}>
        {initials(name)}
      </text>
    </svg>
  );
}
