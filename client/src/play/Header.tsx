import type { ReactElement } from "react";
import { CharacterDialog } from "../characters/lazy-dialogs.ts";
import { isGm } from "../encounter/combatants.ts";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { FreeActionDialog } from "../gm/FreeActionDialog.tsx";
import { InviteDialog, SeatsDialog } from "../gm/lazy-dialogs.ts";
import { UndoDialog } from "../story/UndoDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { useShow } from "../ui/Dialogs.tsx";
import { Tag } from "../ui/Notice.tsx";
import { TopBar } from "../ui/TopBar.tsx";
import { useKeys } from "../ui/useKeys.ts";
import { MenuDialog } from "./MenuDialog.tsx";

export function Header({ onViewAs }: { onViewAs(viewer: string): void }): ReactElement {
  const { view, ruleset, presence } = useEncounter();
  const show = useShow();
  const online = (presence?.online.length ?? 0) + (presence?.watchers ?? 0);
  return (
    <TopBar title={view.name} subtitle={ruleset.name}>
      {view.you.role === "watcher" && <Tag>Watching</Tag>}
      {isGm(view) && <GmTools />}
      {view.you.role === "player" && view.status !== "setup" && <AskUndoButton />}
      <Button
        tone="quiet"
        icon="people"
        className={isGm(view) ? "desktop-only" : undefined}
        aria-label={`Seats: ${online} online`}
        onClick={() => show(SeatsDialog, {})}
      >
        {String(online)}
      </Button>
      <Button
        tone="quiet"
        icon="menu"
        label="Menu"
        onClick={() => show(MenuDialog, { onViewAs })}
      />
    </TopBar>
  );
}

function GmTools(): ReactElement {
  const { view } = useEncounter();
  const command = useCommand();
  const show = useShow();
  const undo = (): void => show(UndoDialog, {});
  const improvise = (): void => show(FreeActionDialog, {});
  const togglePause = (): Promise<boolean> => command({ type: view.paused ? "resume" : "pause" });
  const running = view.status === "running";

  useKeys({ u: undo, f: improvise, p: running ? togglePause : undefined });

  return (
    <>
      <Button
        tone="quiet"
        icon="link"
        className="desktop-only"
        onClick={() => show(InviteDialog, {})}
      >
        Invite
      </Button>
      <Button
        tone="quiet"
        icon="plus"
        className="desktop-only"
        onClick={() => show(CharacterDialog, {})}
      >
        Add
      </Button>
      <Button
        tone="quiet"
        icon="edit"
        className="shrinks"
        aria-keyshortcuts="F"
        onClick={improvise}
      >
        <span>Free action</span>
      </Button>
      <Button tone="quiet" icon="undo" className="shrinks" aria-keyshortcuts="U" onClick={undo}>
        <span>Undo</span>
      </Button>
      <Button
        tone={view.paused ? "primary" : "quiet"}
        icon={view.paused ? "play" : "pause"}
        className="shrinks pause"
        aria-keyshortcuts="P"
        disabled={!running}
        onClick={togglePause}
      >
        <span>{view.paused ? "Resume" : "Pause"}</span>
      </Button>
    </>
  );
}

function AskUndoButton(): ReactElement {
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
