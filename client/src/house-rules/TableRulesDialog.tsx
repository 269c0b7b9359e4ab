import { entriesOf, NAME } from "@riposte/shared/house-rules";
import type { ReactElement } from "react";
import { isGm } from "../encounter/combatants.ts";
import { useEncounter } from "../encounter/context.ts";
import { useTableRules } from "../rules/useTableRules.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { Closable } from "../ui/Dialogs.tsx";
import { RuleList } from "./RuleList.tsx";
import { RulesEditor } from "./RulesEditor.tsx";

/** This encounter's rules, for the GM to change and for anyone else to read. */
export default function TableRulesDialog({ onClose }: Closable): ReactElement {
  const { view, ruleset, readOnly } = useEncounter();
  const draft = useTableRules();
  if (isGm(view) && !readOnly) return <RulesEditor {...draft} verb="Save" onClose={onClose} />;
  const name = entriesOf(view.options)[NAME];
  return (
    <Dialog title={`House rules: ${ruleset.name}`} wide onClose={onClose}>
      {typeof name === "string" && <p>This table plays by “{name}”.</p>}
      <RuleList game={ruleset} options={view.options} />
    </Dialog>
  );
}
