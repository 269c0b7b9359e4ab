import type { CombatantView, ConditionView } from "@riposte/shared/protocol";
import { lazy, type ReactElement } from "react";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { Rule } from "../rules/Rule.tsx";
import { Button } from "../ui/Button.tsx";
import { useShow } from "../ui/Dialogs.tsx";
import { Tag } from "../ui/Notice.tsx";
import { endingOf, leftInWords } from "./endings.ts";

const ConditionDialog = lazy(() => import("./ConditionDialog.tsx"));

export function Conditions({
  combatant,
  editable,
}: {
  combatant: CombatantView;
  editable: boolean;
}): ReactElement | null {
  const { view } = useEncounter();
  const command = useCommand();
  const show = useShow();
  const edit = (condition?: ConditionView): void => show(ConditionDialog, { combatant, condition });
  if (!editable && combatant.conditions.length === 0) return null;

  return (
    <div className="stack tight">
      <h3 className="eyebrow">Conditions</h3>
      {combatant.conditions.map((condition) => {
        const { key, label, detail, rule, secret } = condition;
        const [until, left] = [endingOf(view, condition), leftInWords(view, condition)];
        // The form cannot hold all that an ability's effect does, and a zone would lay its copy again.
        const [ofAbility, ofZone] = [key.startsWith("effect:"), key.startsWith("zone:")];
        return (
          <div key={key} className="labelled">
            <p className="grow">
              <b>{label}</b> {detail}{" "}
              {until && (
                <span className="muted">
                  until {until}
                  {left && ` (${left})`}
                </span>
              )}{" "}
              {secret && <Tag tone="secret">GM only</Tag>} {rule && <Rule id={rule} />}
            </p>
            {editable && !ofAbility && !ofZone && (
              <Button
                small
                tone="quiet"
                icon="edit"
                label={`Edit ${label}`}
                onClick={() => edit(condition)}
              />
            )}
            {editable && !ofZone && (
              <Button
                small
                tone="quiet"
                icon="close"
                label={`End ${label}`}
                onClick={() =>
                  command({ type: "removeCondition", combatant: combatant.id, condition: key })
                }
              />
            )}
          </div>
        );
      })}
      {editable && (
        <div className="row">
          <Button small icon="plus" onClick={() => edit()}>
            Add a condition
          </Button>
        </div>
      )}
    </div>
  );
}
