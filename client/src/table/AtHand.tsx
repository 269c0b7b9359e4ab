import type { ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { FigureDialog } from "../figure/FigureDialog.tsx";
import { Token } from "../figure/Token.tsx";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { AnytimeDialog } from "../prompt/AnytimeDialog.tsx";
import { anytimeOptions, combatantOf, isMine, nameOf, ownCombatants } from "./who.ts";
import "./at-hand.css";

/** Always in the same place, whatever is being asked: what I have left, and Step in. */
export function AtHand({ deciding }: { deciding?: string | null }): ReactElement | null {
  const { view, readOnly } = useTable();
  const command = useCommand();
  const show = useShow();
  const figure =
    deciding && isMine(view, deciding) ? combatantOf(view, deciding) : ownCombatants(view)[0];
  const holds = view.holds.filter(({ combatant }) => isMine(view, combatant));
  if (!figure && holds.length === 0) return null;

  const left = [
    ...(figure?.numbers?.pools.map(({ label, value, max }) => ({
      label,
      value: `${value}/${max}`,
    })) ?? []),
    ...(figure?.numbers?.left ?? []),
  ];
  return (
    <div className="at-hand">
      {figure && (
        <button
          type="button"
          className="at-hand-figure"
          title={`Open the sheet of ${figure.name}`}
          onClick={() => show(FigureDialog, { id: figure.id })}
        >
          <Token combatant={figure} />
          <span className="visually-hidden">Sheet of {figure.name}:</span>
          <span className="at-hand-left">
            {left.map(({ label, value }) => (
              <span key={label}>
                {label} <b>{value}</b>{" "}
              </span>
            ))}
          </span>
        </button>
      )}
      {figure && anytimeOptions(view, figure.id).length > 0 && (
        <Button
          icon="clock"
          label="At any moment"
          disabled={readOnly}
          onClick={() => show(AnytimeDialog, { combatant: figure.id })}
        />
      )}
      {holds.map(({ combatant, asked }) => (
        <Button
          key={combatant}
          tone={asked ? undefined : "primary"}
          disabled={readOnly}
          onClick={() => command({ type: "stepIn", combatant, cancel: asked })}
        >
          {asked ? "Keep holding" : "Step in"}
          {(holds.length > 1 || combatant !== figure?.id) && `: ${nameOf(view, combatant)}`}
        </Button>
      ))}
    </div>
  );
}
