import type { Figure } from "./figure.ts";

/** One thing that a rule can learn of a figure's pools or declaration. */
export type Probe<Value = unknown> = (figure: Figure, key: string) => Value;

interface Reading {
  readonly probe: Probe;
  readonly key: string;
  readonly value: unknown;
}

/** What the rules learnt while they worked something out, by the figure's index in the cast. */
export class Readings {
  private readonly byFigure: (readonly Reading[] | undefined)[] = [];
  private readonly borrowed: Readings[] = [];

  note(index: number, probe: Probe, key: string, value: unknown): void {
    const known = this.byFigure[index] ?? [];
    for (const reading of known) if (reading.probe === probe && reading.key === key) return;
    this.byFigure[index] = known.concat({ probe, key, value });
  }

  /** The work used a result that rests on these other readings. */
  borrow(other: Readings): void {
    if (!this.borrowed.includes(other)) this.borrowed.push(other);
  }

  stillTrueOf(figure: Figure): boolean {
    for (const { probe, key, value } of this.byFigure[figure.index] ?? [])
      if (probe(figure, key) !== value) return false;
    return this.borrowed.every((other) => other.stillTrueOf(figure));
  }
}
