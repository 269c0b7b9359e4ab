import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import type { IconName } from "../look/Icon.tsx";
import type { Camera } from "./camera.ts";
import { ZOOM_STEP } from "./keys.ts";

export type Panel = "List" | "Figures" | "Terrain" | "Layout";

interface ToolbarProps {
  camera: Camera;
  editable: boolean;
  panel: Panel | undefined;
  pinging: boolean;
  onPanel(panel: Panel | undefined): void;
  onPinging(pinging: boolean): void;
}

export function Toolbar(props: ToolbarProps): ReactElement {
  const { camera, editable, panel, pinging, onPanel, onPinging } = props;
  const { readOnly } = useTable();

  const toggle = (name: string, icon: IconName, on: boolean, flip: () => void): ReactElement => (
    <Button small tone="quiet" icon={icon} label={name} aria-pressed={on} onClick={flip}>
      <span>{name}</span>
    </Button>
  );
  const opener = (name: Panel, icon: IconName): ReactElement =>
    toggle(name, icon, name === panel, () => onPanel(name === panel ? undefined : name));

  return (
    <div
      className={editable ? "map-toolbar full" : "map-toolbar"}
      role="group"
      aria-label="Map tools"
    >
      {opener("List", "list")}
      {!readOnly && toggle("Ping", "ping", pinging, () => onPinging(!pinging))}
      {editable && (
        <>
          {opener("Figures", "people")}
          {opener("Terrain", "edit")}
          {opener("Layout", "map")}
        </>
      )}
      <span className="grow" />
      <Button
        small
        tone="quiet"
        icon="minus"
        label="Zoom out"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        small
        tone="quiet"
        icon="plus"
        label="Zoom in"
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
      <Button
        small
        tone="quiet"
        icon="frame"
        label="Show the whole map"
        onClick={() => camera.frameAll()}
      />
    </div>
  );
}
