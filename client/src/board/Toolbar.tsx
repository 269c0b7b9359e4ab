import type { Board } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import type { IconName } from "../look/Icon.tsx";
import { PlaceEveryone } from "./FiguresPanel.tsx";

export type Panel = "List" | "Figures" | "Terrain" | "Layout";

interface ToolbarProps {
  board: Board;
  editable: boolean;
  panel: Panel | undefined;
  pinging: boolean;
  onPanel(panel: Panel | undefined): void;
  onPinging(pinging: boolean): void;
}

export function Toolbar(props: ToolbarProps): ReactElement {
  const { board, editable, panel, pinging, onPanel, onPinging } = props;
  const { readOnly } = useTable();

  const toggle = (name: string, icon: IconName, on: boolean, flip: () => void): ReactElement => (
    <Button small icon={icon} aria-pressed={on} onClick={flip}>
      {name}
    </Button>
  );
  const opener = (name: Panel, icon: IconName): ReactElement =>
    toggle(name, icon, name === panel, () => onPanel(name === panel ? undefined : name));

  return (
    <div className="map-toolbar" role="group" aria-label="Map tools">
      {opener("List", "list")}
      {!readOnly && toggle("Ping", "ping", pinging, () => onPinging(!pinging))}
      {editable && (
        <>
          {opener("Figures", "people")}
          {opener("Terrain", "edit")}
          {opener("Layout", "map")}
          <PlaceEveryone board={board} />
        </>
      )}
    </div>
  );
}
