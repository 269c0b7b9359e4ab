import { BOUNDS, type RulesetInfo } from "@riposte/shared/protocol";
import { useId, type ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { Select } from "../look/Select.tsx";
import { TextField } from "../look/TextField.tsx";
import { ENDING_CHOICES, type Ending } from "./endings.ts";

export interface NamedCondition {
  label: string;
  until: Ending | undefined;
}

export function knownCondition(
  ruleset: RulesetInfo,
  label: string,
): RulesetInfo["conditions"][number] | undefined {
  return ruleset.conditions.find(
    (known) => known.label.toLowerCase() === label.trim().toLowerCase(),
  );
}

interface ConditionFieldProps {
  value: NamedCondition;
  required?: boolean;
  onChange(value: NamedCondition): void;
}

/** One of the game's conditions, or any words. */
export function ConditionField({ value, required, onChange }: ConditionFieldProps): ReactElement {
  const { ruleset } = useTable();
  const list = useId();
  return (
    <div className="columns">
      <TextField
        label="Condition"
        list={list}
        required={required}
        data-autofocus={required}
        maxLength={BOUNDS.nameLength}
        value={value.label}
        onChange={(label) => onChange({ ...value, label })}
      />
      <Select
        label="Until"
        value={value.until ?? ""}
        choices={ENDING_CHOICES}
        onChange={(until) => onChange({ ...value, until: until || undefined })}
      />
      <datalist id={list}>
        {ruleset.conditions.map(({ key, label }) => (
          <option key={key} value={label} />
        ))}
      </datalist>
    </div>
  );
}
