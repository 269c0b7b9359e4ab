import { gridOf, sameHex, type Grid } from "@riposte/shared/board";
import type { Hex, TargetView, View } from "@riposte/shared/protocol";
import {
  memo,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from "react";
import { evidentConditions } from "../encounter/combatants.ts";
import type { Picking } from "../encounter/picking.ts";
import { sideColour } from "../encounter/sides.ts";
import { classes } from "../ui/classes.ts";
import type { Camera } from "./camera.ts";
import { activeFigures, type Figure } from "./figures.ts";
import { placeLabels, scaleOf, waysToName, type Labelled, type LabelSide } from "./labels.ts";
import { FIRST_CELL, shapeOf, translationTo } from "./plane.ts";
import { Footprint, TokenBody } from "./TokenBody.tsx";
import { asTarget, oddsOf, stateOf, whereabouts } from "./wording.ts";

/** The length that token.css takes each side of the sights to have. */
const SIGHTS_SIDE = 33.25;
const NO_WORDS = { name: [], conditions: [] };
const STEP_MS = 140;
const LONGEST_WALK_MS = 1400;

/** Walks the token to its cell: along `path` if that is how it got there, or else straight. */
function useWalk(
  grid: Grid,
  { position: hex, size }: Figure,
  path: readonly Hex[] | undefined,
): RefObject<HTMLDivElement | null> {
  const token = useRef<HTMLDivElement>(null);
  const previous = useRef(hex);
  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = hex;
    if (sameHex(from, hex) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const steps = path && sameHex(path.at(-1) ?? from, hex) ? path : [from, hex];
    token.current?.animate(
      steps.map((step) => ({ translate: translationTo(grid, step, size) })),
      { duration: Math.min(LONGEST_WALK_MS, steps.length * STEP_MS), easing: "ease-in-out" },
    );
  }, [grid, hex, size, path]);
  return token;
}

/** Where a figure stands among those who share its cell, as a part of a turn. */
function shareOf(figures: readonly Figure[], figure: Figure): number | undefined {
  const crowd = figures.filter(
    ({ position, size = 1 }) => sameHex(position, figure.position) && size === (figure.size ?? 1),
  );
  return crowd.length > 1 ? crowd.indexOf(figure) / crowd.length : undefined;
}

function placing(grid: Grid, { position, size }: Figure, share?: number): CSSProperties {
  const place = { translate: translationTo(grid, position, size), "--scale": scaleOf(grid, size) };
  if (share === undefined) return place;
  const angle = share * 2 * Math.PI + 0.6;
  const aside = `translate(${-15 * Math.cos(angle)}px, ${-15 * Math.sin(angle)}px)`;
  return { ...place, transform: `${aside} scale(0.66)` };
}

interface TokenProps {
  grid: Grid;
  figure: Figure;
  colour: string;
  shape: number;
  share?: number;
  /** Its labels, as plain values so that a token that has not changed is not drawn again. */
  name?: string;
  nameSide?: LabelSide;
  conditions?: string;
  conditionsSide?: LabelSide;
  acting: boolean;
  selected: boolean;
  target?: TargetView;
  chosen: boolean;
  path?: readonly Hex[];
}

const Token = memo(function Token(props: TokenProps): ReactElement {
  const { grid, figure, share, acting, selected, target, chosen } = props;
  const unlabelled = props.conditions ? 0 : evidentConditions(figure).length;
  const legal = target !== undefined && !target.unavailable;

  const words = [figure.name, ...stateOf(figure), whereabouts(grid, figure)];
  if (acting) words.push("acting now");
  if (target) words.push(asTarget(target));

  return (
    <div
      ref={useWalk(grid, figure, props.path)}
      className={classes(
        "map-token",
        figure.health === "down" && "down",
        (figure.size ?? 1) > 1 && "large",
        figure.hidden && "unseen",
        acting && "acting",
        selected && "selected",
        target && (legal ? "legal" : "barred"),
        chosen && "chosen",
      )}
      style={{ color: props.colour, ...placing(grid, figure, share) }}
      role="img"
      aria-label={words.join(", ")}
      data-figure={figure.id}
    >
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <Footprint grid={grid} size={figure.size} />
        {(legal || chosen) && (
          <path
            className="map-token-sights"
            d={shapeOf(grid, [FIRST_CELL], 0.9)}
            pathLength={grid.cornersOf(FIRST_CELL).length * SIGHTS_SIDE}
          />
        )}
        {acting && <circle className="map-token-halo" r="27" />}
        {selected && <circle className="map-token-selection" r="29" />}
        <TokenBody grid={grid} figure={figure} shape={props.shape} />
        {unlabelled > 0 && figure.health !== "down" && (
          <g className="map-token-count" transform="translate(-20 -20)">
            <circle r="9" />
            <text y="5">{unlabelled}</text>
          </g>
        )}
        {target && !legal && (
          <path className="map-token-bar" d="M13-20a7 7 0 1 0 0-.1zM15-15l10-10" />
        )}
      </svg>
      {props.name && (
        <span className="map-token-name" data-side={props.nameSide}>
          {props.name}
        </span>
      )}
      {props.conditions && (
        <span className="map-token-conditions" data-side={props.conditionsSide}>
          {props.conditions}
        </span>
      )}
    </div>
  );
});

function liveryOf({ combatants }: View, side: string): { colour: string; shape: number } {
  const sides = [...new Set(combatants.map((combatant) => combatant.side))];
  return { colour: sideColour(combatants, side), shape: sides.indexOf(side) };
}

/** The fallen lie where the fighting is thickest, and their labels would crowd out the living's. */
function wordsFor(
  figure: Figure,
  names: readonly string[],
  wanted: boolean,
): Pick<Labelled, "name" | "conditions"> {
  if (figure.health === "down" && !wanted) return NO_WORDS;
  const [first, ...further] = evidentConditions(figure);
  const count = further.length > 0 ? `, ${further.length} more` : "";
  return { name: waysToName(figure.name, names), conditions: first ? [first.label + count] : [] };
}

interface TokensProps {
  camera: Camera;
  view: View;
  figures: readonly Figure[];
  selected: string | undefined;
  targets: Picking["targets"];
}

export const Tokens = memo(function Tokens(props: TokensProps): ReactElement[] {
  const { camera, view, figures, selected, targets } = props;
  const cameraView = useSyncExternalStore(camera.subscribe, camera.rested);
  const grid = gridOf(view.board);
  const acting = activeFigures(view);
  const targetOf = ({ id }: Figure): TargetView | undefined =>
    targets?.choices.find((choice) => choice.id === id);
  const wanted = ({ id }: Figure): boolean => id === selected || acting.has(id);

  const withOdds = new Set(targets?.choices.filter((target) => oddsOf(target)).map(({ id }) => id));
  const names = figures.map(({ name }) => name);
  const queue = figures.toSorted((a, b) => Number(wanted(b)) - Number(wanted(a)));
  const placed =
    cameraView &&
    placeLabels(
      grid,
      queue.map((figure) => ({
        position: figure.position,
        size: figure.size,
        hasOdds: withOdds.has(figure.id),
        ...(shareOf(figures, figure) === undefined
          ? wordsFor(figure, names, wanted(figure))
          : NO_WORDS),
      })),
      cameraView,
    );
  const labels = new Map(queue.map((figure, index) => [figure, placed?.[index]]));

  return figures.map((figure) => (
    <Token
      key={figure.id}
      grid={grid}
      figure={figure}
      {...liveryOf(view, figure.side)}
      share={shareOf(figures, figure)}
      name={labels.get(figure)?.name?.text}
      nameSide={labels.get(figure)?.name?.side}
      conditions={labels.get(figure)?.conditions?.text}
      conditionsSide={labels.get(figure)?.conditions?.side}
      acting={acting.has(figure.id)}
      selected={figure.id === selected}
      target={targetOf(figure)}
      chosen={figure.id === targets?.chosen}
      path={view.lastMove?.combatant === figure.id ? view.lastMove.path : undefined}
    />
  ));
});

/** Above every token, so that in a crowd none is covered. */
export function TargetOdds({
  grid,
  figures,
  targets,
}: Pick<TokensProps, "figures" | "targets"> & { grid: Grid }): ReactElement[] {
  return (targets?.choices ?? []).flatMap((target) => {
    const figure = figures.find(({ id }) => id === target.id);
    const odds = oddsOf(target);
    if (!figure || !odds || target.unavailable) return [];
    return (
      <div
        key={target.id}
        className={classes("map-odds", target.id === targets?.chosen && "chosen")}
        style={placing(grid, figure, shareOf(figures, figure))}
        aria-hidden="true"
      >
        <span data-figure={target.id}>{odds}</span>
      </div>
    );
  });
}

/** A figure where it is about to be. */
export function Ghost({ view, figure }: { view: View; figure: Figure }): ReactElement {
  const { colour, shape } = liveryOf(view, figure.side);
  const grid = gridOf(view.board);
  const style = { color: colour, ...placing(grid, figure) };
  return (
    <div className="map-token ghost" style={style} aria-hidden="true">
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <Footprint grid={grid} size={figure.size} />
        <TokenBody grid={grid} figure={figure} shape={shape} />
      </svg>
    </div>
  );
}
