import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { GmMenu } from "../desk/GmMenu.tsx";
import { Button } from "../look/Button.tsx";
import { Dialog } from "../look/Dialog.tsx";
import { useShow, type Closable } from "../look/Dialogs.tsx";
import { Check } from "../look/Field.tsx";
import { prefer, usePreferences } from "../look/preferences.ts";
import { ThemeSelect } from "../look/ThemeSelect.tsx";
import { TakeCharacter } from "../joining/TakeCharacter.tsx";
import { LookingBack } from "../replay/LookingBack.tsx";
import { isGm } from "./who.ts";
import "./menu.css";

const KEYS = [
  ["1–9", "Pick an option, then a target"],
  ["Enter", "Go"],
  ["Esc", "Back to the options"],
  ["R", "The same again"],
  ["J, K", "Next and previous decision"],
];
const GM_KEYS = [
  ["A", "Let the automatic player answer"],
  ["F", "Free action"],
  ["U", "Undo"],
  ["P", "Pause or resume"],
];

export function MenuDialog({
  onViewAs,
  onClose,
}: Closable & { onViewAs(viewer: string): void }): ReactElement {
  const { view } = useTable();
  const { sound, keys } = usePreferences();
  const show = useShow();

  function takeAnother(): void {
    onClose();
    show(TakeDialog, {});
  }

  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="stack">
        {isGm(view) && <GmMenu onViewAs={onViewAs} onClose={onClose} />}
        {view.you.seat !== null && (
          <Button icon="person" onClick={takeAnother}>
            Take another character
          </Button>
        )}
        <h3 className="eyebrow">Looking back</h3>
        <LookingBack />
        <h3 className="eyebrow">This device</h3>
        <ThemeSelect />
        <Check
          label="Play a sound when it is my move"
          checked={sound}
          onChange={(sound) => prefer({ sound })}
        />
        <details>
          <summary>Keys</summary>
          <Check label="Use single keys" checked={keys} onChange={(keys) => prefer({ keys })} />
          <dl className="keys">
            {[...KEYS, ...(isGm(view) ? GM_KEYS : [])].map(([key, meaning]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
    </Dialog>
  );
}

function TakeDialog({ onClose }: Closable): ReactElement {
  return (
    <Dialog title="Characters" onClose={onClose}>
      <TakeCharacter />
    </Dialog>
  );
}
