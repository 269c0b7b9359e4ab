import type { ReactElement } from "react";
import { useCommand } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";

export function AskUndoButton(): ReactElement {
  const command = useCommand();
  return (
    <Button
      tone="quiet"
      icon="undo"
      className="shrinks"
      title="Ask the GM to undo your last move"
      onClick={() => command({ type: "askUndo" })}
    >
      <span>Ask to undo</span>
    </Button>
  );
}
