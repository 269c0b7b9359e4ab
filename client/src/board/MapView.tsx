import type { GridKind } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { useEncounter } from "../encounter/context.ts";
import { GridSelect } from "./GridFields.tsx";
import { HexMap, type MapViewProps } from "./HexMap.tsx";
import { ChooseMapFile, useMapFileDrop } from "./picture/ChooseMapFile.tsx";
import { SizeForm } from "./SizeForm.tsx";
import "./map.css";
import "./ground.css";
import "./token.css";

const FIRST_SIZE = { width: 16, height: 12 };

function NoMap(): ReactElement {
  const { view, readOnly } = useEncounter();
  const editable = view.you.role === "gm" && !readOnly;
  const [grid, setGrid] = useState<GridKind>("pointed");
  return (
    <div className="map-absent">
      <h3>No map</h3>
      <p className="muted">
        {editable
          ? "The fight plays without one. With one, distances are measured for you. Drop a picture or a map file here, or lay out a blank map."
          : "This fight is played without one."}
      </p>
      {editable && <GridSelect value={grid} onChange={setGrid} />}
      {editable && <SizeForm size={FIRST_SIZE} grid={grid} action="Lay out a map" />}
      {editable && <ChooseMapFile />}
    </div>
  );
}

export function MapView(props: MapViewProps): ReactElement {
  const { board } = useEncounter().view;
  const dropping = useMapFileDrop();
  return (
    <div className="map" {...dropping}>
      {board ? <HexMap {...props} board={board} /> : <NoMap />}
    </div>
  );
}
