import { distanceToSegment, endsOf, gridOf } from "@riposte/shared/board";
import type { Board, Hex } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import { Check } from "../ui/Field.tsx";
import { Select } from "../ui/Select.tsx";
import { BlockForm } from "./BlockForm.tsx";
import { Toggles } from "./Toggles.tsx";
import { BESIDE, borderOf, FIRST_CELL, sidesOf } from "./plane.ts";
import type { DrawingWalls } from "./useDrawingWalls.ts";
import { WallLines } from "./WallLayer.tsx";
import { kindOf, WALL_NAMES, wallsAndDoors, type WallKind } from "./walls.ts";
import { capitalised, facingName, wayTo } from "./wording.ts";

const KINDS: WallKind[] = ["wall", "window", "door", "secret"];
const KIND_CHOICES = KINDS.map((id) => ({ id, label: capitalised(WALL_NAMES[id]) }));

interface WallsPanelProps {
  board: Board;
  drawing: DrawingWalls;
}

function WallsAt({ board, drawing, hex }: WallsPanelProps & { hex: Hex }): ReactElement[] {
  const grid = gridOf(board);
  const centre = grid.centreOf(hex);
  return wallsAndDoors(board)
    .filter((segment) => distanceToSegment(centre, segment) <= BESIDE)
    .map((segment) => {
      const place = `${wayTo(centre, segment)} of ${grid.name(hex)}`;
      return (
        <div key={endsOf(segment)} className="map-form">
          <Select
            label={capitalised(place)}
            value={kindOf(segment)}
            choices={KIND_CHOICES}
            onChange={(kind) => drawing.draw([segment], kind)}
          />
          <Button
            icon="trash"
            label={`Erase the ${WALL_NAMES[kindOf(segment)]} ${place}`}
            onClick={() => drawing.draw([segment], null)}
          />
        </div>
      );
    });
}

export function WallsPanel({ board, drawing }: WallsPanelProps): ReactElement {
  const grid = gridOf(board);
  const { pen, setPen } = drawing;
  const [side, setSide] = useState("");
  const sides = sidesOf(grid, FIRST_CELL).map(({ facing }) => ({
    id: String(facing),
    label: `Its ${facingName(grid, facing)} side`,
  }));

  function drawAround(block: Hex[]): Promise<void> {
    const border = borderOf(grid, block).filter(({ facing }) => !side || side === String(facing));
    return drawing.draw(border, pen.kind);
  }

  return (
    <>
      <Toggles
        label="Pen"
        values={[...KINDS, null]}
        chosen={pen.kind}
        onChoose={(kind) => setPen({ ...pen, kind })}
      >
        {(kind) => (
          <>
            {kind && (
              <svg viewBox="-20 -20 40 40" aria-hidden="true">
                <WallLines look={kind === "door" ? "closed" : kind} path="M-18 0H18" />
              </svg>
            )}
            {kind ? capitalised(WALL_NAMES[kind]) : "Erase"}
          </>
        )}
      </Toggles>
      <Check
        label="Snap to corners"
        checked={pen.snaps}
        onChange={(snaps) => setPen({ ...pen, snaps })}
      />
      <BlockForm board={board} action={pen.kind ? "Outline" : "Clear"} onSubmit={drawAround}>
        {(first) => (
          <>
            <Select
              label="Along"
              value={side}
              choices={[{ id: "", label: "Every side of that block" }, ...sides]}
              onChange={setSide}
            />
            {first && <WallsAt board={board} drawing={drawing} hex={first} />}
          </>
        )}
      </BlockForm>
    </>
  );
}
