import type { Board, Position } from "../../protocol/index.ts";
import { arcOf, coverFrom, distance, inSight, type Arc, type Cover } from "../board/index.ts";
import { counted } from "./text.ts";

/** How an attacker and a target stand. */
export interface Bearing {
  readonly mapped: boolean;
  readonly distance: number;
  /** The target's arc that the attacker is in. */
  readonly arc: Arc;
  /** The attacker's arc that the target is in. */
  readonly toward: Arc;
  readonly inSight: boolean;
  readonly cover: Cover;
}

/** What an action's inputs say, for when either figure is off the map. */
export interface Stated {
  readonly stated: { readonly distance?: number; readonly arc?: Arc };
}

class MappedBearing implements Bearing {
  readonly mapped = true;

  constructor(
    private readonly board: Board,
    private readonly from: Position,
    private readonly to: Position,
  ) {}

  get distance(): number {
    return distance(this.from, this.to);
  }

  get arc(): Arc {
    return arcOf(this.to, this.from);
  }

  get toward(): Arc {
    return arcOf(this.from, this.to);
  }

  get inSight(): boolean {
    return inSight(this.board, this.from, this.to);
  }

  get cover(): Cover {
    return coverFrom(this.board, this.from, this.to);
  }
}

export function bearingBetween(
  board: Board | null,
  from: Position | null,
  to: Position | null,
  { distance = 1, arc = "front" }: Stated["stated"] = {},
): Bearing {
  if (board && from && to) return new MappedBearing(board, from, to);
  return { mapped: false, distance, arc, toward: "front", inSight: true, cover: "none" };
}

/** Why an attack that carries `most` hexes cannot be made. `measure` gives a length in the game's words. */
export function beyond(
  kind: "reach" | "range",
  most: number,
  bearing: Pick<Bearing, "distance" | "inSight">,
  measure = (hexes: number): string => counted(hexes, "hex", "hexes"),
): string | undefined {
  if (bearing.distance > most) return `Out of ${kind}: ${measure(bearing.distance)} away`;
  return bearing.inSight ? undefined : "A wall is in the way";
}
