import type { View } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { navigate } from "wouter/use-browser-location";
import { isGm } from "../encounter/combatants.ts";
import { useEncounter } from "../encounter/context.ts";
import { SharedLink } from "../joining/SharedLink.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { BranchDialog } from "./BranchDialog.tsx";
import { SummaryDialog } from "./lazy-dialogs.ts";

interface ReplayToolsProps {
  now: View;
  as: string;
  at: number;
  path: string;
  onOpen(): void;
}

export function ReplayTools({ now, as, at, path, onOpen }: ReplayToolsProps): ReactElement {
  const { id } = useEncounter();
  const show = useShow();
  const tool = (label: string, icon: IconName, open: () => void): ReactElement => (
    <Button
      tone="quiet"
      icon={icon}
      className="shrinks"
      onClick={() => {
        onOpen();
        open();
      }}
    >
      <span>{label}</span>
    </Button>
  );
  return (
    <>
      {isGm(now) &&
        as === "gm" &&
        tool("Branch from here", "branch", () => show(BranchDialog, { at }))}
      {tool("Link to here", "link", () => show(LinkDialog, { path }))}
      {tool("Summary", "chart", () => show(SummaryDialog, { as }))}
      {tool("Back to the table", "close", () => navigate(`/e/${id}`))}
    </>
  );
}

function LinkDialog({ path, onClose }: Closable & { path: string }): ReactElement {
  return (
    <Dialog title="Link to here" onClose={onClose}>
      <div className="stack">
        <SharedLink label="Link to this moment" link={location.origin + path} />
        <p className="muted">
          It holds no key, and opens only for those who are at this table. Anyone who may not watch
          through these eyes sees the same round through their own.
        </p>
      </div>
    </Dialog>
  );
}
