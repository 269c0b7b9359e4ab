import { hexKey } from "@riposte/shared/board";
import type { ReactElement } from "react";
import { figureAt } from "./figures.ts";
import { TerrainPatch } from "./Landscape.tsx";
import { Cursor, Reachable, Track } from "./Marks.tsx";
import { journeyOf, moveTo, type Journey } from "./moves.ts";
import { shapeOf } from "./plane.ts";
import type { Scene } from "./Readout.tsx";
import type { Spot } from "./tool.ts";
import type { Painting } from "./usePainting.ts";

interface IntentionsProps {
  scene: Scene;
  journey: Journey | undefined;
  cursor: Spot | undefined;
  painting: Painting;
}

/** What this viewer is about to do, which nobody else sees: a move, an attack, a stroke. */
export function Intentions({ scene, journey, cursor, painting }: IntentionsProps): ReactElement {
  const { figures, origin, targets, reach } = scene;
  const { brush, wet } = painting;
  const target = figures.find(({ id }) => id === targets?.chosen);
  const lit = cursor && !figureAt(figures, cursor) && reach?.ends.has(hexKey(cursor.hex));
  const considered = lit && reach ? journeyOf(reach, moveTo(reach, cursor.hex)) : undefined;
  const aimingFrom = journey?.end ?? origin?.position;
  return (
    <>
      {brush.terrain ? (
        <TerrainPatch terrain={brush.terrain} hexes={wet} />
      ) : (
        <path className="map-floor" d={shapeOf(wet)} />
      )}
      {reach && <Reachable reach={reach} />}
      {reach && considered && <Track kind="considered" from={reach.from} path={considered.path} />}
      {reach && journey && <Track kind="chosen" from={reach.from} path={journey.path} />}
      {aimingFrom && target && <Track kind="aim" from={aimingFrom} path={[target.position]} />}
      {cursor && <Cursor hex={cursor.hex} />}
    </>
  );
}
