import { hexAt, hexKey, nearestHex, neighbours } from "@riposte/shared/board";
import type { Board, Hex } from "@riposte/shared/protocol";

/** A place on the map at its natural size, in pixels from the centre of the first hex. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type BoardSize = Pick<Board, "width" | "height">;

export const HEX_WIDTH = 64;
export const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);
export const ROW_HEIGHT = HEX_RADIUS * 1.5;

const RULER_PX = 20;

export function centreOf({ q, r }: Hex): Point {
  return { x: (q + r / 2) * HEX_WIDTH, y: r * ROW_HEIGHT };
}

export function hexUnder({ x, y }: Point): Hex {
  const r = y / ROW_HEIGHT;
  return nearestHex(x / HEX_WIDTH - r / 2, r);
}

export function boxAt({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function boxAround(hexes: readonly Hex[], marginHexes = 0): Box {
  const centres = hexes.map(centreOf);
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const margin = marginHexes * HEX_WIDTH;
  return {
    left: Math.min(...xs) - HEX_WIDTH / 2 - margin,
    right: Math.max(...xs) + HEX_WIDTH / 2 + margin,
    top: Math.min(...ys) - HEX_RADIUS - margin,
    bottom: Math.max(...ys) + HEX_RADIUS + margin,
  };
}

/** With room for the numbers along its top and left. */
export function boxOfBoard({ width, height }: BoardSize): Box {
  const corners = [hexAt(0, 0), hexAt(width - 1, Math.min(1, height - 1)), hexAt(0, height - 1)];
  const box = boxAround(corners);
  return { ...box, left: box.left - RULER_PX, top: box.top - RULER_PX };
}

/** The corner where the edge toward that facing begins, going clockwise. */
function corner(centre: Point, facing: number, radius = HEX_RADIUS): string {
  const angle = ((facing - 0.5) * Math.PI) / 3;
  const [x, y] = [centre.x + radius * Math.cos(angle), centre.y + radius * Math.sin(angle)];
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** An SVG path of the hexes, each at `size` of its own. */
export function shapeOf(hexes: readonly Hex[], size = 1): string {
  return hexes
    .map(centreOf)
    .map((centre) => [0, 1, 2, 3, 4, 5].map((facing) => corner(centre, facing, HEX_RADIUS * size)))
    .map((corners) => `M${corners.join("L")}Z`)
    .join("");
}

/** An SVG path of the edges between these hexes and whatever is not `inside`. */
export function outlineOf(hexes: readonly Hex[], inside?: (hex: Hex) => boolean): string {
  const keys = new Set(hexes.map(hexKey));
  const within = inside ?? ((hex: Hex): boolean => keys.has(hexKey(hex)));
  return hexes
    .flatMap((hex) => {
      const centre = centreOf(hex);
      return neighbours(hex).map((next, facing) =>
        within(next) ? "" : `M${corner(centre, facing)}L${corner(centre, facing + 1)}`,
      );
    })
    .join("");
}

/** An SVG path through the hexes' centres. */
export function trackOf(hexes: readonly Hex[]): string {
  const points = hexes.map(centreOf).map(({ x, y }) => `${x} ${y.toFixed(1)}`);
  return `M${points.join("L")}`;
}

export function translationTo(hex: Hex): string {
  const { x, y } = centreOf(hex);
  return `${x}px ${y.toFixed(1)}px`;
}
