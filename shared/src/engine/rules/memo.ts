import type { Combatant, Id } from "../../protocol/index.ts";
import type { Reading, Scene } from "./scene.ts";
import type { FightState } from "../state/fight-state.ts";

interface Kept<Value> {
  readonly value: Value;
  state: FightState;
  readonly readings: readonly Reading[];
}

function sameBut<Fields extends object>(a: Fields, b: Fields, except: keyof Fields): boolean {
  for (const key in a) if (key !== except && a[key] !== b[key]) return false;
  return true;
}

function sameLimits({ pools }: Combatant, other: Combatant): boolean {
  return (
    pools.length === other.pools.length &&
    pools.every(({ max }, index) => max === other.pools[index]?.max)
  );
}

/** Whose pools have moved, or undefined if anything else differs too. */
function poolsMoved(a: FightState, b: FightState): Id[] | undefined {
  if (!sameBut(a, b, "combatants") || a.combatants.length !== b.combatants.length) return undefined;
  const moved: Id[] = [];
  for (let index = 0; index < a.combatants.length; index++) {
    const [one, other] = [a.combatants[index], b.combatants[index]];
    if (one === other) continue;
    if (!one || !other || !sameBut(one, other, "pools") || !sameLimits(one, other))
      return undefined;
    moved.push(one.id);
  }
  return moved;
}

function stillHolds({ state, readings }: Kept<unknown>, now: FightState): boolean {
  const moved = poolsMoved(state, now);
  return (
    !!moved &&
    readings.every((reading) => !moved.includes(reading.figure.id) || isStillTrue(reading))
  );
}

/**
 * Something worked out by the rules, kept while it still holds. Most edits only move a pool, and
 * most options and orders read few pools, so it notes which they read and checks just those.
 */
export class Memo<Value> {
  private kept: Kept<Value> | undefined;

  get(scene: Scene, work: () => Value): Value {
    const { state, readings: outer } = scene;
    let { kept } = this;
    try {
      scene.readings = undefined;
      if (kept && kept.state !== state) {
        if (stillHolds(kept, state)) kept.state = state;
        else kept = undefined;
      }
      if (!kept) {
        const readings = (scene.readings = []);
        kept = this.kept = { value: work(), state, readings };
      }
    } finally {
      scene.readings = outer;
    }
    // Whatever is being worked out around this one has now read the same.
    if (outer) for (const reading of kept.readings) outer.push(reading);
    return kept.value;
  }
}

function isStillTrue(reading: Reading): boolean {
  const { figure } = reading;
  if ("able" in reading) return reading.able === figure.able;
  if ("isOut" in reading) return reading.isOut === figure.isOutOf(reading.pool);
  return reading.value === figure.pool(reading.pool);
}
