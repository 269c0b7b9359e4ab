import { gridOf } from "@riposte/shared/board";
import { BOUNDS, type Board, type Intent } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useCommand } from "../encounter/context.ts";
import { Button } from "../ui/Button.tsx";
import { ConfirmDialog } from "../ui/ConfirmDialog.tsx";
import { useShow } from "../ui/Dialogs.tsx";
import { Check } from "../ui/Field.tsx";
import { Icon } from "../ui/Icon.tsx";
import { NumberBox } from "../ui/NumberBox.tsx";
import { BlockForm } from "./BlockForm.tsx";
import { Toggles } from "./Toggles.tsx";
import { SEEN_FOR_GOOD, type PaintingFog } from "./usePaintingFog.ts";
import { capitalised, cellsWord } from "./wording.ts";

export const USUAL_SIGHT = 12;

function Sight({ board }: { board: Board }): ReactElement {
  const command = useCommand();
  const range = board.fog?.sight;
  const change = (sight: number | null): unknown => command({ type: "fog", on: true, sight });
  return (
    <>
      <Check
        label="Reveal what the party sees"
        hint="Only walls and closed doors stop its sight."
        checked={!!range}
        onChange={(on) => change(on ? USUAL_SIGHT : null)}
      />
      {range && (
        <div className="row">
          <NumberBox
            patient
            label="how far it sees"
            value={range}
            min={1}
            max={BOUNDS.sight}
            onChange={(typed) => change(Math.min(BOUNDS.sight, Math.max(1, Math.round(typed))))}
          />
          {cellsWord(gridOf(board))}
        </div>
      )}
    </>
  );
}

function WholeMap(): ReactElement {
  const command = useCommand();
  const show = useShow();
  const showAll = (verb: string, intent: Intent): void =>
    show(ConfirmDialog, {
      title: `${verb}?`,
      consequence: `Players will see the whole map, and whoever only fog hides. ${SEEN_FOR_GOOD}`,
      verb,
      onConfirm: () => command(intent),
    });
  return (
    <div className="map-brushes">
      <Button small onClick={() => showAll("Reveal all", { type: "paintFog", revealed: true })}>
        Reveal all
      </Button>
      <Button small onClick={() => command({ type: "paintFog", revealed: false })}>
        Cover all
      </Button>
      <Button
        small
        tone="danger"
        onClick={() => showAll("Remove the fog", { type: "fog", on: false })}
      >
        Remove the fog
      </Button>
    </div>
  );
}

export function FogPanel({ board, fogging }: { board: Board; fogging: PaintingFog }): ReactElement {
  const command = useCommand();
  const { brush, setBrush } = fogging;
  if (!board.fog) {
    return (
      <>
        <p className="muted small">
          Players are sent nothing that is under fog, and a figure there is hidden, unless it is of
          the party. You see it all, dimmed.
        </p>
        <Button onClick={() => command({ type: "fog", on: true })}>Cover the map with fog</Button>
      </>
    );
  }
  const verb = (revealed: boolean): string => (revealed ? "Reveal" : "Cover");
  return (
    <>
      <Toggles
        label="Reveal or cover"
        values={[true, false]}
        chosen={brush.revealed}
        onChoose={(revealed) => setBrush({ revealed })}
      >
        {(revealed) => (
          <>
            <Icon name={revealed ? "eye" : "hidden"} />
            {verb(revealed)}
          </>
        )}
      </Toggles>
      <Toggles
        label="How much"
        values={["room", "brush", "wide brush"]}
        chosen={brush.by}
        onChoose={(by) => setBrush({ by })}
      >
        {capitalised}
      </Toggles>
      <Sight board={board} />
      <WholeMap />
      <BlockForm board={board} action="Apply" onSubmit={fogging.paint}>
        {(first) =>
          first && (
            <Button onClick={() => fogging.paintRoom(first)}>
              {verb(brush.revealed)} the room around {gridOf(board).name(first)}
            </Button>
          )
        }
      </BlockForm>
    </>
  );
}
