import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Button } from "../ui/Button.tsx";

interface TogglesProps<Value> {
  label: string;
  className?: string;
  tone?: ComponentProps<typeof Button>["tone"];
  values: readonly Value[];
  chosen: Value;
  onChoose(value: NoInfer<Value>): void;
  children(value: NoInfer<Value>): ReactNode;
}

/** A row of buttons, of which one is pressed. */
export function Toggles<Value extends string | boolean | null>(
  props: TogglesProps<Value>,
): ReactElement {
  const { label, className = "map-brushes", tone, values, chosen, onChoose, children } = props;
  return (
    <div className={className} role="group" aria-label={label}>
      {values.map((value) => (
        <Button
          key={String(value)}
          small
          tone={tone}
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {children(value)}
        </Button>
      ))}
    </div>
  );
}
