import { differencesInWords } from "@riposte/shared/house-rules";
import type { Problem } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import type { Editing } from "../rules/Controls.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { Closable } from "../ui/Dialogs.tsx";
import { Notice } from "../ui/Notice.tsx";
import { RuleList } from "./RuleList.tsx";
import { SetControls } from "./SetControls.tsx";

interface RulesEditorProps extends Editing, Closable {
  verb: string;
  unsaved: boolean;
  save(): Promise<Problem | undefined>;
}

/** The page of a game's rules, with every control. */
export function RulesEditor({
  verb,
  unsaved,
  save,
  onClose,
  ...editing
}: RulesEditorProps): ReactElement {
  const { game, options } = editing;
  const [refusal, setRefusal] = useState<Problem>();

  const onChange: Editing["onChange"] = (next) => {
    setRefusal(undefined);
    editing.onChange(next);
  };

  async function submit(): Promise<void> {
    const refused = await save();
    setRefusal(refused);
    if (!refused) onClose();
  }

  const footer = (
    <>
      {refusal && <Notice tone="bad">{refusal.message}</Notice>}
      {differencesInWords(game, options).length > 0 && (
        <Button icon="undo" onClick={() => onChange({})}>
          Reset all
        </Button>
      )}
      <Button tone="primary" onClick={submit}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`House rules: ${game.name}`}
      wide
      unsaved={unsaved}
      footer={footer}
      onClose={onClose}
    >
      <SetControls game={game} options={options} onChange={onChange} />
      <RuleList game={game} options={options} onChange={onChange} />
    </Dialog>
  );
}
