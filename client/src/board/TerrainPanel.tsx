import { gridOf } from "@riposte/shared/board";
import type { Board, Terrain } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { BlockForm } from "./BlockForm.tsx";
import { shapeOf } from "./plane.ts";
import { TerrainPatch } from "./TerrainLayer.tsx";
import { Toggles } from "./Toggles.tsx";
import type { Painting } from "./usePainting.ts";
import { capitalised, TERRAIN_NAMES } from "./wording.ts";

const BRUSHES: (Terrain | null)[] = ["wall", "cover", "heavy-cover", "rough", null];
const SWATCH = [{ q: 0, r: 0 }];

interface TerrainPanelProps {
  board: Board;
  painting: Painting;
}

export function TerrainPanel({ board, painting }: TerrainPanelProps): ReactElement {
  const { brush, setBrush } = painting;
  const grid = gridOf(board);

  return (
    <>
      <Toggles
        label="Terrain"
        values={BRUSHES}
        chosen={brush.terrain}
        onChoose={(terrain) => setBrush({ ...brush, terrain })}
      >
        {(terrain) => (
          <>
            <svg viewBox="-40 -40 80 80" aria-hidden="true">
              <path className="map-floor map-rim" d={shapeOf(grid, SWATCH)} />
              {terrain && <TerrainPatch grid={grid} terrain={terrain} hexes={SWATCH} />}
            </svg>
            {terrain ? capitalised(TERRAIN_NAMES[terrain]) : "Clear"}
          </>
        )}
      </Toggles>
      <Toggles
        label="How much"
        values={[false, true]}
        chosen={brush.wide}
        onChoose={(wide) => setBrush({ ...brush, wide })}
      >
        {(wide) => (wide ? "Wide brush" : "Brush")}
      </Toggles>
      <BlockForm board={board} action="Fill" onSubmit={painting.paint} />
    </>
  );
}
