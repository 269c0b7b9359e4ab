import type { View } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { Notice } from "../look/Notice.tsx";
import { isGm, standing } from "../table/who.ts";

function sidesFighting(view: View): string[] {
  const able = standing(view).filter(({ health }) => health !== "down");
  return [...new Set(able.map(({ side }) => side))];
}

/** The GM is asked only once whether to end the fight. After "Play on", this keeps the way open. */
export function Decided(): ReactElement | null {
  const { view } = useTable();
  const command = useCommand();
  const [side, ...others] = sidesFighting(view);
  const busy = view.stack.length > 0 || view.prompts.some(({ kind }) => kind === "ending");
  if (!isGm(view) || view.status !== "running" || others.length > 0 || busy) return null;
  return (
    <Notice tone="brass">
      <span className="grow">
        {side === undefined ? "Nobody can still fight." : `Only ${side} can still fight.`}
      </span>
      <Button small onClick={() => command({ type: "end" })}>
        End the fight
      </Button>
    </Notice>
  );
}
