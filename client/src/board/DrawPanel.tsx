import type { Board } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { FogPanel } from "./FogPanel.tsx";
import { TerrainPanel } from "./TerrainPanel.tsx";
import { Toggles } from "./Toggles.tsx";
import { DRAWN, type Drawing } from "./useDrawing.ts";
import { WallsPanel } from "./WallsPanel.tsx";

export function DrawPanel({ board, drawing }: { board: Board; drawing: Drawing }): ReactElement {
  const { subject, choose } = drawing;
  return (
    <>
      <Toggles
        label="What to draw"
        className="map-subjects"
        tone="quiet"
        values={DRAWN}
        chosen={subject}
        onChoose={choose}
      >
        {(name) => name}
      </Toggles>
      {subject === "Terrain" && <TerrainPanel board={board} painting={drawing.terrain} />}
      {subject === "Walls" && <WallsPanel board={board} drawing={drawing.walls} />}
      {subject === "Fog" && <FogPanel board={board} fogging={drawing.fog} />}
    </>
  );
}
