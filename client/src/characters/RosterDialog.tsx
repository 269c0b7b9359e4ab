import type { RosterChoices, RosterReading } from "@riposte/shared/protocol";
import { commandFor, planImport } from "@riposte/shared/roster";
import { useEffect, useState, type DragEvent, type ReactElement } from "react";
import type { Reply } from "../connection/api.ts";
import { useEncounter } from "../encounter/context.ts";
import { keepCharacters } from "../library/library-storage.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Check, Field } from "../ui/Field.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { toast } from "../ui/Toasts.tsx";
import { ColumnChoices } from "./ColumnChoices.tsx";
import { Remarks } from "./Remarks.tsx";
import { RosterExport } from "./RosterExport.tsx";
import { RosterPreview } from "./RosterPreview.tsx";
import { readRoster } from "./upload.ts";
import "../sheet/sheet.css";

const PAUSE_MS = 300;

interface Asked {
  source: File | string;
  choices: RosterChoices;
}

/** The server's reading of what was last asked. It is stale while a newer one is on its way. */
function useReading(asked: Asked): { reply?: Reply<RosterReading>; stale: boolean } {
  const { request } = useEncounter();
  const [latest, setLatest] = useState<{ asked: Asked; reply: Reply<RosterReading> }>();
  const blank = typeof asked.source === "string" && asked.source.trim() === "";

  useEffect(() => {
    if (blank || latest?.asked === asked) return undefined;
    let wanted = true;
    const timer = setTimeout(async () => {
      const { source, choices } = asked;
      const file = typeof source === "string" ? new Blob([source]) : source;
      const reply = await readRoster(request, file, choices);
      if (wanted) setLatest({ asked, reply });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, blank, latest, request]);

  return blank ? { stale: false } : { reply: latest?.reply, stale: latest?.asked !== asked };
}

export default function RosterDialog({ onClose }: { onClose(): void }): ReactElement {
  const { view, send } = useEncounter();
  const [asked, setAsked] = useState<Asked>({ source: "", choices: {} });
  const [updating, setUpdating] = useState(true);
  const [playable, setPlayable] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { reply, stale } = useReading(asked);
  const reading = reply?.ok ? reply.value : undefined;
  const read = reading?.entries ?? [];
  const entries = read.map((entry) =>
    playable ? { ...entry, recruit: { playable, ...entry.recruit } } : entry,
  );
  const matched = planImport(entries, view.combatants, true);
  const plan = updating ? matched : planImport(entries, view.combatants, false);
  const leftOut = reading?.leftOut ?? 0;
  const ready = !stale && entries.length > 0;
  const { combatants } = commandFor(plan);
  const updates = combatants.filter(({ replaces }) => replaces).length;
  const additions = combatants.reduce((sum, { count = 1 }) => sum + count, 0) - updates;

  function take(source: File | string): void {
    setRefusal(undefined);
    setAsked({ source, choices: {} });
  }

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    take(file);
  }

  async function apply(): Promise<void> {
    const refused = await send({ type: "add", combatants });
    setRefusal(refused?.message);
    if (refused) return;
    toast("Imported.", "good");
    onClose();
  }

  const keep = (): void =>
    keepCharacters(
      view.ruleset,
      entries.map(({ recruit }) => recruit),
    );
  const footer = (
    <>
      <span className="grow muted" role="status">
        {stale && "Reading…"}
      </span>
      <Button tone="quiet" icon="book" disabled={!ready} onClick={keep}>
        Keep in library
      </Button>
      <Button tone="primary" disabled={!ready} onClick={apply}>
        {ready
          ? applyLabel(additions, updates) + (leftOut > 0 ? `, leave out ${leftOut}` : "")
          : "Add"}
      </Button>
    </>
  );

  return (
    <div onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Dialog
        wide
        title="Import or export"
        onClose={onClose}
        unsaved={
          typeof asked.source === "string"
            ? asked.source.trim() !== ""
            : asked.choices.columns !== undefined
        }
        footer={footer}
      >
        <div className="stack">
          <Source source={asked.source} onChange={take} />
          <Remarks tone="bad" lines={refusal ? [refusal] : []} />
          <Remarks
            tone="bad"
            lines={reply?.ok === false ? [reply.problem.message] : reading?.problems}
          />
          <Remarks tone="brass" lines={reading?.notes} />
          {reading && (
            <ColumnChoices
              reading={reading}
              choices={asked.choices}
              onChange={(choices) => setAsked({ ...asked, choices })}
            />
          )}
          {matched.some(({ updated }) => updated.length > 0) && (
            <Check
              label="Update the combatants who have these names"
              hint="Wounds, conditions and whatever the file leaves blank stay. Untick to add new ones beside them."
              checked={updating}
              onChange={setUpdating}
            />
          )}
          {additions > 0 && read.some(({ recruit }) => recruit.playable === undefined) && (
            <Check
              label="These are the party: players may take them"
              checked={playable}
              onChange={setPlayable}
            />
          )}
          <RosterPreview plan={plan} />
          <RosterExport />
        </div>
      </Dialog>
    </div>
  );
}

function applyLabel(additions: number, updates: number): string {
  if (updates === 0) return `Add ${additions}`;
  return additions === 0 ? `Update ${updates}` : `Add ${additions} and update ${updates}`;
}

interface SourceProps {
  source: File | string;
  onChange(source: File | string): void;
}

function Source({ source, onChange }: SourceProps): ReactElement {
  return (
    <>
      <Field label="Paste rows with their headings, or stat blocks">
        <textarea
          className="sheet-paste"
          data-autofocus
          rows={4}
          wrap="off"
          spellCheck={false}
          placeholder={"name, side, count\nThug, Gang, 6"}
          value={typeof source === "string" ? source : ""}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <div className="row">
        <FileButton onFile={onChange}>Choose a file</FileButton>
        <span className="muted small grow">
          {typeof source === "string"
            ? "Or drop one here: CSV, .xlsx, text, JSON or a character builder’s file."
            : source.name}
        </span>
      </div>
    </>
  );
}
