import { gridOf } from "@riposte/shared/board";
import type { Board, CombatantView } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { combatantOf } from "../encounter/combatants.ts";
import { useCommand, useEncounter } from "../encounter/context.ts";
import { someNames } from "../encounter/status.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/Toasts.tsx";
import { autoPlace } from "./auto-place.ts";
import { FacingField, HexField, hexNamed } from "./fields.tsx";
import { isOfParty } from "./figures.ts";
import type { Arranging } from "./useArranging.ts";
import { capitalised } from "./wording.ts";

interface FiguresPanelProps {
  board: Board;
  arranging: Arranging;
}

/** Shows nothing while everyone is on the map. */
export function PlaceEveryone({ board }: { board: Board }): ReactElement | null {
  const { view } = useEncounter();
  const { combatants } = view;
  const command = useCommand();
  const count = combatants.filter(({ position, withdrawn }) => !position && !withdrawn).length;
  if (count === 0) return null;

  async function placeEveryone(): Promise<void> {
    const placements = autoPlace(board, combatants, (who) => isOfParty(view, who));
    if (placements.length > 0 && !(await command({ type: "arrange", placements }))) return;
    const moved = placements
      .map(({ combatant }) => combatant)
      .filter((id) => combatantOf(view, id)?.position);
    if (placements.length - moved.length < count)
      toast(
        board.fog
          ? "Not everyone has a place. Reveal more room for the party, or place one of them from Figures."
          : "There is no room for everyone beside their side. Place the rest by hand, or make the map larger.",
      );
    else if (moved.length > 0)
      toast(`${someNames(view, moved)} moved aside, so that no gap shows where someone hides.`);
  }

  return (
    <Button small onClick={placeEveryone}>
      Place {count} unplaced
    </Button>
  );
}

function Placing(props: FiguresPanelProps & { held: CombatantView }): ReactElement {
  const { board, arranging, held } = props;
  const grid = gridOf(board);
  const [name, setName] = useState(held.position ? grid.name(held.position) : "");
  const [facing, setFacing] = useState(held.position?.facing);
  const [filledFrom, setFilledFrom] = useState(held.position);
  if (held.position !== filledFrom) {
    setFilledFrom(held.position);
    setName(held.position ? grid.name(held.position) : "");
    setFacing(held.position?.facing);
  }
  const hex = hexNamed(board, name);
  return (
    <form
      className="map-placing"
      aria-label={`Place ${held.name}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (hex) void arranging.place(held, { ...hex, facing: facing ?? 0 });
      }}
    >
      <div className="map-form">
        <HexField board={board} label={capitalised(grid.word)} value={name} onChange={setName} />
        <FacingField grid={grid} value={facing ?? 0} onChange={setFacing} />
      </div>
      <div className="row">
        <Button small type="submit" disabled={!hex}>
          Place
        </Button>
        <Button small disabled={!held.position} onClick={arranging.tool.remove}>
          Take off the map
        </Button>
      </div>
    </form>
  );
}

export function FiguresPanel({ board, arranging }: FiguresPanelProps): ReactElement {
  const present = useEncounter().view.combatants.filter(({ withdrawn }) => !withdrawn);
  const { held, hold } = arranging;
  if (present.length === 0) return <p className="muted">Add combatants, and place them here.</p>;
  return (
    <ul className="map-list">
      {present.map((combatant) => (
        <li key={combatant.id}>
          <button
            type="button"
            className="map-entry"
            aria-pressed={combatant === held}
            onClick={() => hold(combatant === held ? undefined : combatant.id)}
          >
            <b>{combatant.name}</b>{" "}
            <span className="muted">
              {combatant.position ? gridOf(board).name(combatant.position) : "off the map"}
            </span>
          </button>
          {combatant === held && <Placing board={board} arranging={arranging} held={held} />}
        </li>
      ))}
    </ul>
  );
}
