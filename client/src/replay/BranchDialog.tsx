import { BOUNDS, type EncounterKeys, type Problem } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { posting, readReply } from "../connection/api.ts";
import { useTable } from "../connection/table-context.ts";
import { enterCreated } from "../lobby/create.ts";
import { EncounterName } from "../lobby/EncounterName.tsx";
import type { Closable } from "../look/Dialogs.tsx";
import { FormDialog } from "../look/FormDialog.tsx";
import { RuleOptions } from "../sheet/RuleOptions.tsx";

export function BranchDialog({ at, onClose }: Closable & { at: number }): ReactElement {
  const { view, ruleset, request } = useTable();
  const [name, setName] = useState(`What if: ${view.name}`.slice(0, BOUNDS.nameLength));
  const [options, setOptions] = useState(view.options);

  async function create(): Promise<Problem | undefined> {
    const same = JSON.stringify(options) === JSON.stringify(view.options);
    const branch = posting({ at, name, ...(!same && { options }) });
    const keys = await readReply<EncounterKeys>(request("/branches", branch));
    if (!keys.ok) return keys.problem;
    enterCreated(keys.value, name, ruleset.id);
    return undefined;
  }

  return (
    <FormDialog
      title={`Branch from moment ${at + 1}`}
      verb="Play on"
      onClose={onClose}
      onSubmit={create}
    >
      <p className="muted">
        A new encounter begins just here, and this one stays as it is. Players join the new one by
        its own invitation.
      </p>
      <EncounterName value={name} onChange={setName} />
      <RuleOptions game={ruleset} value={options} onChange={setOptions} />
    </FormDialog>
  );
}
