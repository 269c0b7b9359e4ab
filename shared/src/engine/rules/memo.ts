import type { FightState } from "../state/fight-state.ts";
import { Readings } from "./readings.ts";
import type { Scene } from "./scene.ts";

interface Kept<Value> {
  readonly value: Value;
  readonly readings: Readings;
  state: FightState;
}

/**
 * Something worked out by the rules, kept while it still holds. Many commands only move a pool or
 * declare, and most options and orders read little of either, so it checks just what they read.
 */
export class Memo<Value> {
  private kept: Kept<Value> | undefined;

  /** The value, if it still holds. */
  peek(scene: Scene): Value | undefined {
    const { kept } = this;
    if (!kept) return undefined;
    if (kept.state !== scene.state && !scene.bearsOut(kept.readings, kept.state))
      return (this.kept = undefined);
    kept.state = scene.state;
    scene.readings?.borrow(kept.readings);
    return kept.value;
  }

  get(scene: Scene, work: () => Value): Value {
    const known = this.peek(scene);
    if (known !== undefined) return known;
    const readings = new Readings();
    const value = scene.noting(readings, work);
    this.kept = { value, readings, state: scene.state };
    scene.readings?.borrow(readings);
    return value;
  }
}
