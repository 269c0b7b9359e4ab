import type { Camera } from "./camera.ts";
import { hexUnder, type Point } from "./plane.ts";
import type { Drag, Touch } from "./tool.ts";

export interface GestureHandlers {
  tap(at: Touch): void;
  hold(at: Touch): void;
  hover(at: Touch | undefined): void;
  grab(from: Touch): Drag | undefined;
}

interface Press {
  readonly client: Point;
  readonly touch: Touch;
  /** Any other button only pans, whatever the tool. */
  readonly primary: boolean;
  stage: "still" | "held" | "moving";
  drag?: Drag;
}

const HOLD_MS = 600;
const SLOP_PX = { mouse: 4, finger: 10 };
const WHEEL_LINE_PX = 32;

function clientOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Tells taps, holds, drags and pinches apart. */
class Gestures {
  private readonly pointers = new Map<number, Point>();
  private press: Press | undefined;
  private holding: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly camera: Camera,
    private readonly handlers: () => GestureHandlers,
  ) {}

  down(event: PointerEvent): void {
    this.abandon();
    this.pointers.set(event.pointerId, clientOf(event));
    if (this.pointers.size > 1) return;
    const primary = event.button === 0;
    const touch = this.touchOf(event);
    const press: Press = { client: clientOf(event), touch, primary, stage: "still" };
    this.press = press;
    if (!primary) return;
    this.holding = setTimeout(() => {
      press.stage = "held";
      this.handlers().hold(touch);
    }, HOLD_MS);
  }

  move(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) {
      if (event.pointerType !== "touch") this.handlers().hover(this.touchOf(event));
      return;
    }
    const now = clientOf(event);
    const { press } = this;
    if (press && press.stage !== "moving") {
      if (gap(press.client, now) < SLOP_PX[event.pointerType === "mouse" ? "mouse" : "finger"])
        return;
      clearTimeout(this.holding);
      press.stage = "moving";
      if (press.primary) press.drag = this.handlers().grab(press.touch);
    }
    this.pointers.set(event.pointerId, now);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.pinch(other, before, now);
    else if (press?.drag) press.drag.move(this.touchOf(event));
    else this.camera.panBy(now.x - before.x, now.y - before.y);
  }

  up(event: PointerEvent): void {
    const { press } = this;
    this.press = undefined;
    this.cancel(event);
    if (press?.drag) press.drag.drop(this.touchOf(event));
    else if (press?.stage === "still" && press.primary) this.handlers().tap(press.touch);
  }

  cancel(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    this.abandon();
  }

  abandon(): void {
    clearTimeout(this.holding);
    this.press?.drag?.cancel();
    this.press = undefined;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const px = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    // A trackpad's pinch arrives as small steps of the wheel with Ctrl held.
    const steps = Math.max(-150, Math.min(150, event.ctrlKey ? px * 5 : px));
    this.camera.zoomBy(Math.exp(-steps / 500), clientOf(event));
  }

  private pinch(still: Point, before: Point, now: Point): void {
    this.camera.panBy((now.x - before.x) / 2, (now.y - before.y) / 2);
    const middle = { x: (still.x + now.x) / 2, y: (still.y + now.y) / 2 };
    this.camera.zoomBy(Math.max(1, gap(still, now)) / Math.max(1, gap(still, before)), middle);
  }

  private touchOf(event: PointerEvent): Touch {
    const point = this.camera.pointUnder(clientOf(event));
    const token = event.target instanceof Element ? event.target.closest("[data-figure]") : null;
    return { point, hex: hexUnder(point), figure: token?.getAttribute("data-figure") ?? undefined };
  }
}

/** Returns what stops it. */
export function watchGestures(
  frame: HTMLElement,
  camera: Camera,
  handlers: () => GestureHandlers,
): () => void {
  const gestures = new Gestures(camera, handlers);
  const watching = new AbortController();
  const options = { signal: watching.signal, passive: false };
  const down = (event: PointerEvent): void => {
    gestures.down(event);
    frame.setPointerCapture(event.pointerId);
  };
  const leave = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") handlers().hover(undefined);
  };
  frame.addEventListener("pointerdown", down, options);
  frame.addEventListener("pointermove", (event) => gestures.move(event), options);
  frame.addEventListener("pointerup", (event) => gestures.up(event), options);
  frame.addEventListener("pointercancel", (event) => gestures.cancel(event), options);
  frame.addEventListener("pointerleave", leave, options);
  frame.addEventListener("wheel", (event) => gestures.wheel(event), options);
  frame.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => {
    watching.abort();
    gestures.abandon();
  };
}
