import type { FightState } from "../state/fight-state.ts";
import { Figure } from "./figure.ts";
import type { Ruleset } from "./ruleset.ts";

/** What a rule learnt from a figure's pools: a value, whether one is used up, or whether it can fight. */
export type Reading =
  | { readonly figure: Figure; readonly pool: string; readonly value: number }
  | { readonly figure: Figure; readonly pool: string; readonly isOut: boolean }
  | { readonly figure: Figure; readonly able: boolean };

/** A game and the state that its rules are reading, which moves on as facts are recorded. */
export class Scene {
  /** What rules have thrown, where the engine could go on without their answer. */
  readonly faults: unknown[] = [];
  /** While set, what the rules read of the pools is noted here. */
  readings: Reading[] | undefined;
  private readonly handles: Figure[] = [];
  private cast: FightState["combatants"] | undefined;
  private figures: readonly Figure[] = [];

  constructor(
    readonly ruleset: Ruleset,
    public state: FightState,
  ) {}

  /** The withdrawn too. One handle for each combatant, so that `===` tells them apart. */
  get everyone(): readonly Figure[] {
    const { combatants } = this.state;
    if (combatants !== this.cast) {
      this.cast = combatants;
      const same = (figure: Figure, index: number): boolean => figure.id === combatants[index]?.id;
      if (this.figures.length !== combatants.length || !this.figures.every(same)) {
        this.figures = combatants.map(({ id }, index) => this.handle(id, index));
      }
    }
    return this.figures;
  }

  find(id: string): Figure | undefined {
    return this.everyone.find((figure) => figure.id === id);
  }

  /** One faulty rule must not take the encounter with it. */
  attempt<Result>(rule: () => Result, otherwise: Result): Result {
    try {
      return rule();
    } catch (error) {
      this.faults.push(error);
      return otherwise;
    }
  }

  /** After an undo, the same index may hold another combatant. */
  private handle(id: string, index: number): Figure {
    const known = this.handles[index];
    return known?.id === id ? known : (this.handles[index] = new Figure(this, index, id));
  }
}
