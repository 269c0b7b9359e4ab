import { onBoard, sameHex } from "@riposte/shared/board";
import type { Board, Hex } from "@riposte/shared/protocol";
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import { Button } from "../look/Button.tsx";
import type { Camera } from "./camera.ts";
import type { Figure } from "./figures.ts";
import { watchGestures, type GestureHandlers } from "./gestures.ts";
import { actionOfKey, KEYS_HINT, ZOOM_STEP } from "./keys.ts";
import { middleHex } from "./muster.ts";
import { boxAround, boxOfBoard, hexUnder, type Box } from "./plane.ts";
import type { Spot, Tool } from "./tool.ts";

/** Below this a hex is too small for a finger, and the figures matter more than the whole map. */
const SMALLEST_OPENING_ZOOM = 0.55;

interface ViewportProps {
  board: Board;
  figures: readonly Figure[];
  camera: Camera;
  tool: Tool;
  cursor: Spot | undefined;
  /** Where the keyboard's cursor begins. */
  home: Hex | undefined;
  onCursor(spot: Spot | undefined): void;
  onPing(hex: Hex): void;
  children: ReactNode;
}

function openingBox({ board, figures, camera }: ViewportProps): Box {
  const whole = boxOfBoard(board);
  if (figures.length === 0 || camera.zoomToFit(whole) >= SMALLEST_OPENING_ZOOM) return whole;
  const fight = boxAround(
    figures.map(({ position }) => position),
    1,
  );
  return camera.zoomToFit(fight) > camera.zoomToFit(whole) ? fight : whole;
}

/** The window onto the map, which turns pointers and keys into what the tool does. */
export function Viewport(props: ViewportProps): ReactElement {
  const { board, figures, camera, tool, cursor, onCursor, onPing } = props;
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const keysId = useId();

  function pointAt(spot: Spot | undefined): void {
    if (!spot || !onBoard(board, spot.hex)) onCursor(undefined);
    else if (!cursor || !sameHex(cursor.hex, spot.hex) || cursor.figure !== spot.figure) {
      onCursor(spot);
    }
  }

  const handlers = useEffectEvent((): GestureHandlers => ({
    tap(at) {
      pointAt(at);
      if (onBoard(board, at.hex)) tool.tap(at);
    },
    hold: ({ hex }) => onBoard(board, hex) && onPing(hex),
    hover: pointAt,
    grab(from) {
      onCursor(undefined);
      return tool.grab?.(from);
    },
  }));
  useEffect(() => {
    if (frame.current) return watchGestures(frame.current, camera, () => handlers());
  }, [camera]);

  const measure = useEffectEvent(() => {
    if (!frame.current || !world.current) return;
    camera.mount(frame.current, world.current, boxOfBoard(board));
    if (!camera.steered) camera.frame(openingBox(props));
  });
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(() => measure());
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [board.width, board.height]);

  function press(event: KeyboardEvent): void {
    // Some keyboards type [ and ] with AltGr or Option.
    const shortcut = event.metaKey || event.ctrlKey || event.altKey;
    if (shortcut && (event.metaKey || !"[]".includes(event.key))) return;
    const start = [props.home, hexUnder(camera.middle())].find((hex) => hex && onBoard(board, hex));
    const at = cursor ?? { hex: start ?? middleHex(board) };
    const moveCursor = (to: Spot): void => {
      onCursor(to);
      camera.reveal(boxAround([to.hex], 0.5));
    };
    const map = { board, figures, camera, tool, cursor: at, moveCursor, ping: onPing };
    const action = actionOfKey(map, event.key, event.shiftKey);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  return (
    <div className="map-window">
      <div
        ref={frame}
        className="map-frame"
        role="application"
        aria-label="Map"
        aria-describedby={keysId}
        tabIndex={0}
        onKeyDown={press}
        onBlur={() => onCursor(undefined)}
      >
        <div ref={world} className="map-world">
          {props.children}
        </div>
      </div>
      <p id={keysId} className="map-keys">
        {KEYS_HINT}
      </p>
      <div className="map-zoom">
        <Button small icon="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
        <Button small icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <Button small icon="frame" label="Show the whole map" onClick={() => camera.frameAll()} />
      </div>
    </div>
  );
}
