import type { Fields, RulesetInfo } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { SchemaForm } from "./SchemaForm.tsx";

interface RuleOptionsProps {
  game: RulesetInfo;
  value: Fields;
  onChange(options: Fields): void;
}

export function RuleOptions({ game, value, onChange }: RuleOptionsProps): ReactElement {
  return (
    <details>
      <summary>Rule options</summary>
      <SchemaForm schema={game.options} value={value} onChange={onChange} />
    </details>
  );
}
