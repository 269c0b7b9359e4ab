import type { Combatant } from "../../protocol/index.ts";
import type { Reading, Scene } from "./scene.ts";
import type { FightState } from "../state/fight-state.ts";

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

function onlyPoolsDiffer(a: FightState, b: FightState): boolean {
  const alike = (one: Combatant, index: number): boolean => {
    const other = b.combatants[index];
    return (
      one === other ||
      (other !== undefined && sameBut(one, other, "pools") && sameLimits(one, other))
    );
  };
  return (
    sameBut(a, b, "combatants") &&
    a.combatants.length === b.combatants.length &&
    a.combatants.every(alike)
  );
}

/**
 * Something worked out by the rules, kept while it still holds. Most edits only move a pool, and
 * most options and orders read few pools, so it notes which they read and checks just those.
 */
export class Memo<Value> {
  private kept: { value: Value; state: FightState; readings: Reading[] } | undefined;

  get(scene: Scene, work: () => Value): Value {
    const { state, readings: outer } = scene;
    let { kept } = this;
    try {
      scene.readings = undefined;
      if (kept && kept.state !== state) {
        if (onlyPoolsDiffer(kept.state, state) && kept.readings.every(isStillTrue))
          kept.state = state;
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

function isStillTrue({ figure, pool, value }: Reading): boolean {
  return value === (pool === undefined ? figure.able : figure.pool(pool));
}
