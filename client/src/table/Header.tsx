import type { ReactElement } from "react";
import { useCommand, useTable } from "../connection/table-context.ts";
import { FreeActionDialog } from "../desk/FreeActionDialog.tsx";
import { UndoDialog } from "../desk/UndoDialog.tsx";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { Tag } from "../look/Notice.tsx";
import { useKeys } from "../look/useKeys.ts";
import { AskUndoButton } from "./AskUndoButton.tsx";
import { Masthead } from "./Masthead.tsx";
import { MenuDialog } from "./MenuDialog.tsx";
import { CharacterDialog, InviteDialog, SeatsDialog } from "./on-demand.ts";
import { isGm } from "./who.ts";

export function Header({ onViewAs }: { onViewAs(viewer: string): void }): ReactElement {
  const { view, ruleset, presence } = useTable();
  const show = useShow();
  const online = (presence?.online.length ?? 0) + (presence?.watchers ?? 0);
  return (
    <Masthead title={view.name} subtitle={ruleset.name}>
      {view.you.role === "watcher" && <Tag>Watching</Tag>}
      {isGm(view) && <GmTools />}
      {view.you.role === "player" && view.status !== "setup" && <AskUndoButton />}
      <Button
        tone="quiet"
        icon="people"
        className={isGm(view) ? "desk-only" : undefined}
        aria-label={`Who is here: ${online} online`}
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
    </Masthead>
  );
}

function GmTools(): ReactElement {
  const { view } = useTable();
  const command = useCommand();
  const show = useShow();
  const undo = (): void => show(UndoDialog, {});
  const improvise = (): void => show(FreeActionDialog, {});
  const togglePause = (): Promise<boolean> => command({ type: view.paused ? "resume" : "pause" });
  const running = view.status === "running";

  useKeys({ u: undo, f: improvise, p: running ? togglePause : undefined });

  return (
    <>
      <Button tone="quiet" icon="link" className="desk-only" onClick={() => show(InviteDialog, {})}>
        Invite
      </Button>
      <Button
        tone="quiet"
        icon="plus"
        className="desk-only"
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
