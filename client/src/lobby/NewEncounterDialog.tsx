import { BOUNDS, type Fields, type RulesetInfo } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import type { Closable } from "../look/Dialogs.tsx";
import { Check } from "../look/Field.tsx";
import { FormDialog } from "../look/FormDialog.tsx";
import { TextField } from "../look/TextField.tsx";
import { SchemaForm } from "../sheet/SchemaForm.tsx";
import { createEncounter } from "./create.ts";

export default function NewEncounterDialog({
  game,
  onClose,
}: Closable & { game: RulesetInfo }): ReactElement {
  const [name, setName] = useState("");
  const [sample, setSample] = useState(false);
  const [options, setOptions] = useState<Fields>({});

  return (
    <FormDialog
      title={`New encounter: ${game.name}`}
      verb="Create"
      onClose={onClose}
      onSubmit={() => createEncounter({ ruleset: game.id, name, options, sample })}
    >
      <TextField
        label="Name"
        hint="Players will see it."
        placeholder="Ambush at the ford"
        required
        data-autofocus
        maxLength={BOUNDS.nameLength}
        value={name}
        onChange={setName}
      />
      <Check label="Begin with the sample cast" checked={sample} onChange={setSample} />
      <details>
        <summary>Rule options</summary>
        <SchemaForm schema={game.options} value={options} onChange={setOptions} />
      </details>
    </FormDialog>
  );
}
