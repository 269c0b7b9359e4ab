import type { ReactElement } from "react";
import { navigate } from "wouter/use-browser-location";
import { useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { useShow } from "../look/Dialogs.tsx";
import { FilesDialog, SummaryDialog } from "../table/on-demand.ts";

/** The ways from a table into its past. */
export function LookingBack(): ReactElement {
  const { id } = useTable();
  const show = useShow();
  return (
    <div className="menu">
      <Button icon="chart" onClick={() => show(SummaryDialog, {})}>
        Summary
      </Button>
      <Button icon="clock" onClick={() => navigate(`/e/${id}/replay`)}>
        Replay
      </Button>
      <Button icon="download" onClick={() => show(FilesDialog, {})}>
        Download
      </Button>
    </div>
  );
}
