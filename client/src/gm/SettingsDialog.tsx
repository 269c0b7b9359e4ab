import { BOUNDS, type Problem, type Settings } from "@riposte/shared/protocol";

import { useState, type ReactElement } from "react";
import { useEncounter } from "../encounter/context.ts";
import { RuleOptions } from "../house-rules/RuleOptions.tsx";
import { refusalOf, useOptionsDraft } from "../rules/useOptionsDraft.ts";
import type { Closable } from "../ui/Dialogs.tsx";
import { Check } from "../ui/Field.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { TimerField } from "./TimerField.tsx";

const FLOWS = [
  { id: "automatic", label: "Moves on by itself" },
  { id: "gated", label: "Waits for my go-ahead" },
] as const;
const RULINGS = [
  { id: "ask", label: "Ask me" },
  { id: "default", label: "Take the default" },
] as const;

export default function SettingsDialog({ onClose }: Closable): ReactElement {
  const { view, ruleset, send } = useEncounter();
  const [name, setName] = useState<string>();
  const { changes, ...draft } = useOptionsDraft(view.options);
  const [changed, setChanged] = useState<Partial<Settings>>();
  const settings = { ...view.settings, ...changed };
  const change = (more: Partial<Settings>): void => setChanged({ ...changed, ...more });

  const save = async (): Promise<Problem | undefined> =>
    refusalOf(ruleset, draft.options) ??
    send({
      type: "settings",
      settings: changed ?? {},
      options: Object.keys(changes).length > 0 ? changes : undefined,
      name,
    });

  const timer = (verb: string, key: "choiceSeconds" | "reactionSeconds"): ReactElement => (
    <TimerField
      verb={verb}
      seconds={settings[key]}
      onChange={(seconds) => change({ [key]: seconds })}
    />
  );
  return (
    <FormDialog title="Settings" verb="Save" onSubmit={save} onClose={onClose}>
      <TextField
        label="Name"
        required
        maxLength={BOUNDS.nameLength}
        value={name ?? view.name}
        onChange={setName}
      />
      <div className="columns">
        <Select
          label="Flow"
          value={settings.flow}
          choices={FLOWS}
          onChange={(flow) => change({ flow })}
        />
        <Select
          label="Rulings"
          value={settings.rulings}
          choices={RULINGS}
          onChange={(rulings) => change({ rulings })}
        />
      </div>
      {timer("act", "choiceSeconds")}
      {timer("react", "reactionSeconds")}
      <div>
        <Check
          label="Players may type in real dice"
          checked={settings.typedDice}
          onChange={(typedDice) => change({ typedDice })}
        />
        <Check
          label="Players see the foes’ numbers"
          checked={settings.openSheets}
          onChange={(openSheets) => change({ openSheets })}
        />
        <Check
          label="Wait for me before every attack’s dice"
          hint="Players then cannot guess from a wait that a hidden foe is holding its turn."
          checked={settings.alwaysPause}
          onChange={(alwaysPause) => change({ alwaysPause })}
        />
        <Check
          label="Everyone may watch the replay as the GM"
          hint="It shows all of your secrets."
          checked={settings.openReplay}
          onChange={(openReplay) => change({ openReplay })}
        />
      </div>
      <RuleOptions game={ruleset} {...draft} />
    </FormDialog>
  );
}
