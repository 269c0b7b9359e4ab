import type { Combatant, Id, Pool, Position, Term } from "../../protocol/index.ts";
import type { ConditionKind } from "./conditions.ts";
import type { Reading, Scene } from "./scene.ts";

/**
 * A combatant as a rule sees it. It reads the present state every time, so it is still true after
 * a question during which the GM changed something.
 */
export class Figure<Sheet = unknown> {
  private judged: Combatant | undefined;
  private wasAble = false;
  private noted: { among: Reading[]; what: Set<string> } | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly index: number,
    readonly id: Id,
  ) {}

  get record(): Combatant {
    const combatant = this.scene.state.combatants[this.index];
    if (!combatant) throw new Error(`Combatant ${this.id} has not joined yet`);
    return combatant;
  }

  get sheet(): Sheet {
    return this.record.sheet as Sheet;
  }

  /** For refusals and the labels of choices. In a line, put the figure itself. */
  get name(): string {
    return this.record.name;
  }

  get side(): string {
    return this.record.side;
  }

  /** Null when there is no map, or the figure is not on it. */
  get position(): Position | null {
    return this.scene.state.board ? this.record.position : null;
  }

  get initiative(): number | null {
    return this.record.initiative;
  }

  get tiebreak(): number {
    return this.record.tiebreak;
  }

  /** Kept from the players by the GM. */
  get hidden(): boolean {
    return this.record.hidden;
  }

  get present(): boolean {
    return !this.record.withdrawn;
  }

  /** Still in the fight, by its game's rules. */
  get able(): boolean {
    const { record, scene } = this;
    const { readings } = scene;
    if (this.judged !== record) {
      scene.readings = undefined;
      try {
        this.wasAble = !record.withdrawn && scene.ruleset.able(this);
        this.judged = record;
      } finally {
        scene.readings = readings;
      }
    }
    if (readings) this.unnoted(readings, "able")?.push({ figure: this, able: this.wasAble });
    return this.wasAble;
  }

  /** 0 for a pool that it does not have. */
  pool(key: string): number {
    const value = this.poolNamed(key)?.value ?? 0;
    const { readings } = this.scene;
    if (readings) this.unnoted(readings, `=${key}`)?.push({ figure: this, pool: key, value });
    return value;
  }

  /** The pool is at 0 or below. Options that ask only this outlast the pool's other changes. */
  isOutOf(key: string): boolean {
    const isOut = (this.poolNamed(key)?.value ?? 0) <= 0;
    const { readings } = this.scene;
    if (readings) this.unnoted(readings, `<${key}`)?.push({ figure: this, pool: key, isOut });
    return isOut;
  }

  max(key: string): number {
    return this.poolNamed(key)?.max ?? 0;
  }

  has(kind: { readonly key: string }): boolean {
    return this.record.conditions.some(({ key }) => key === kind.key);
  }

  /** A condition's data, if the figure has the condition. */
  get<Data>(kind: ConditionKind<Data>): Data | undefined {
    return this.record.conditions.find(({ key }) => key === kind.key)?.data as Data | undefined;
  }

  /** An addend that comes from this figure's sheet, and so is kept from its enemies. */
  term(label: string, value: number, rule: string): Term {
    return { label, value: value + 0, rule, of: this.id };
  }

  /** The readings, unless they hold this one already: a prompt asks the same a thousand times. */
  private unnoted(readings: Reading[], what: string): Reading[] | undefined {
    if (this.noted?.among !== readings) this.noted = { among: readings, what: new Set() };
    if (this.noted.what.has(what)) return undefined;
    this.noted.what.add(what);
    return readings;
  }

  private poolNamed(key: string): Pool | undefined {
    return this.record.pools.find((pool) => pool.key === key);
  }
}
