import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { Check } from "../look/Field.tsx";
import { Select } from "../look/Select.tsx";
import { standing } from "../table/who.ts";

interface OneProps {
  label: string;
  /** What choosing no combatant means. */
  nobody: string;
  value: string | undefined;
  onChange(id: string | undefined): void;
}

export function PickOne({ label, nobody, value, onChange }: OneProps): ReactElement {
  const choices = standing(useTable().view).map(({ id, name }) => ({ id, label: name }));
  return (
    <Select
      label={label}
      value={value ?? ""}
      choices={[{ id: "", label: nobody }, ...choices]}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}

interface ManyProps {
  label: string;
  value: string[];
  onChange(ids: string[]): void;
}

export function PickMany({ label, value, onChange }: ManyProps): ReactElement {
  const all = standing(useTable().view);
  const sides = [...new Set(all.map(({ side }) => side))];
  const set = (ids: string[], picked: boolean): void =>
    onChange([...value.filter((id) => !ids.includes(id)), ...(picked ? ids : [])]);

  return (
    <fieldset className="stack tight">
      <legend>{label}</legend>
      <div className="row">
        {sides.map((side) => {
          const ids = all.filter((combatant) => combatant.side === side).map(({ id }) => id);
          const picked = ids.every((id) => value.includes(id));
          return (
            <Button key={side} small aria-pressed={picked} onClick={() => set(ids, !picked)}>
              All of {side}
            </Button>
          );
        })}
      </div>
      <div className="columns tight">
        {all.map(({ id, name }) => (
          <Check
            key={id}
            label={name}
            checked={value.includes(id)}
            onChange={(picked) => set([id], picked)}
          />
        ))}
      </div>
    </fieldset>
  );
}
