import { lazy, type ComponentType, type ReactElement } from "react";
import { CampaignButtons } from "../campaign/InCampaign.tsx";
import { isGm } from "../encounter/combatants.ts";
import { useEncounter } from "../encounter/context.ts";
import { GmMenu } from "../gm/GmMenu.tsx";
import { TakeCharacter } from "../joining/TakeCharacter.tsx";
import { HistoryButtons } from "../replay/HistoryButtons.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import { Check } from "../ui/Field.tsx";
import { prefer, usePreferences } from "../ui/preferences.ts";
import { ThemeSelect } from "../ui/ThemeSelect.tsx";
import "./play.css";

const NoticesDialog = lazy(() => import("../notices/NoticesDialog.tsx"));
const TableRulesDialog = lazy(() => import("../house-rules/TableRulesDialog.tsx"));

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
  const { view } = useEncounter();
  const { sound, keys } = usePreferences();
  const show = useShow();

  const opens = (Shown: ComponentType<Closable>) => (): void => {
    onClose();
    show(Shown, {});
  };

  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="stack">
        {isGm(view) && <GmMenu onViewAs={onViewAs} onClose={onClose} />}
        <h3 className="eyebrow">Your group</h3>
        <div className="menu">
          <Button icon="book" onClick={opens(TableRulesDialog)}>
            House rules
          </Button>
          {view.you.seat !== null && (
            <Button icon="person" onClick={opens(TakeDialog)}>
              Take another character
            </Button>
          )}
          {view.you.role !== "watcher" && (
            <Button icon="clock" onClick={opens(NoticesDialog)}>
              {isGm(view) ? "Notices and play by post" : "Notices"}
            </Button>
          )}
          <CampaignButtons onLeave={onClose} />
        </div>
        <h3 className="eyebrow">Looking back</h3>
        <HistoryButtons />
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
    <Dialog title="Take another character" onClose={onClose}>
      <TakeCharacter />
    </Dialog>
  );
}
