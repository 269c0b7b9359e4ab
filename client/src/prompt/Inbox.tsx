import type { View } from "@riposte/shared/protocol";
import { useState, type ReactElement, type ReactNode } from "react";
import { useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { useKeys } from "../look/useKeys.ts";
import { combatantOf, isMine, nameOf } from "../table/who.ts";
import { DraftCard } from "./DraftCard.tsx";
import { PromptCard } from "./PromptCard.tsx";

interface Entry {
  id: string;
  label: string;
  /** The table is waiting for this viewer. */
  due: boolean;
  card: ReactElement;
}

function entriesOf(view: View): Entry[] {
  const prompts = view.prompts.map((prompt) => ({
    id: prompt.id,
    label: nameOf(view, prompt.combatant),
    due: isMine(view, prompt.combatant),
    card: <PromptCard key={prompt.id} prompt={prompt} />,
  }));
  const drafts = view.drafts
    .filter(
      ({ combatant }) =>
        isMine(view, combatant) && !combatantOf(view, combatant)?.numbers?.automatic,
    )
    .filter(
      ({ combatant }) =>
        !view.prompts.some((prompt) => prompt.combatant === combatant && prompt.role === "choice"),
    )
    .map((draft) => ({
      id: draft.combatant,
      label: `${nameOf(view, draft.combatant)}: ${draft.answer ? "ready" : "draft"}`,
      due: false,
      card: <DraftCard key={draft.combatant} draft={draft} />,
    }));
  return [...prompts.filter(({ due }) => due), ...prompts.filter(({ due }) => !due), ...drafts];
}

/** All that the viewer can decide, one at a time. With nothing to decide, it shows `children`. */
export function Inbox({ children }: { children: ReactNode }): ReactNode {
  const entries = entriesOf(useTable().view);
  const [picked, setPicked] = useState<{ id: string; firstDue?: string }>();
  const firstDue = entries.find(({ due }) => due)?.id;
  // What the viewer turned to stays in front, until something newly due outranks it.
  const current =
    entries.find(({ id, due }) => id === picked?.id && (due || firstDue === picked.firstDue)) ??
    entries[0];

  function turn(by: number): void {
    const entry = current && entries.at((entries.indexOf(current) + by) % entries.length);
    if (entry) setPicked({ id: entry.id, firstDue });
  }
  useKeys({ j: () => turn(1), k: () => turn(-1) });

  if (!current) return <div className="idle">{children}</div>;
  return (
    <div className="inbox">
      {current.card}
      {entries.length > 1 && (
        <div className="inbox-tabs" role="group" aria-label="Decisions">
          {entries.map(({ id, label, due }) => (
            <Button
              key={id}
              small
              icon={due ? "flag" : undefined}
              aria-pressed={id === current.id}
              onClick={() => setPicked({ id, firstDue })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
