import type { Answer, Combatant, Id, Pool, Position, Term } from "../../protocol/index.ts";
import type { ConditionKind } from "./conditions.ts";
import type { Probe } from "./readings.ts";
import type { Scene } from "./scene.ts";

const ABLE: Probe<boolean> = (figure) => figure.able;
const DECLARATION: Probe<Answer | undefined> = (figure) => figure.declaration;
const POOL: Probe<number> = (figure, key) => figure.pool(key);
const IS_OUT: Probe<boolean> = (figure, key) => figure.isOutOf(key);

/**
 * A combatant as a rule sees it. It reads the present state every time, so it is still true after
 * a question during which the GM changed something.
 */
export class Figure<Sheet = unknown> {
  private judged: Combatant | undefined;
  private wasAble = false;

  constructor(
    private readonly scene: Scene,
    readonly index: number,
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

  /** A player has it, or may take it. */
  get forPlayers(): boolean {
    return this.record.playable || this.record.seated === true;
  }

  /** Hidden, and the GM's own: no player sees it, so it may see all that the GM does. */
  get unknown(): boolean {
    return this.hidden && !this.forPlayers;
  }

  get present(): boolean {
    return !this.record.withdrawn;
  }

  /** Still in the fight, by its game's rules. */
  get able(): boolean {
    const { record, scene } = this;
    if (this.judged !== record) {
      // Only the verdict is noted, and not the pools behind it, which move far more often.
      this.wasAble = !record.withdrawn && scene.noting(undefined, () => scene.ruleset.able(this));
      this.judged = record;
    }
    return this.noted(ABLE, "", this.wasAble);
  }

  /** What it declared in this round. */
  get declaration(): Answer | undefined {
    return this.noted(DECLARATION, "", this.scene.state.declarations[this.id]?.answer);
  }

  /** 0 for a pool that it does not have. */
  pool(key: string): number {
    return this.noted(POOL, key, this.poolNamed(key)?.value ?? 0);
  }

  /** The pool is at 0 or below. Options that ask only this outlast the pool's other changes. */
  isOutOf(key: string): boolean {
    return this.noted(IS_OUT, key, (this.poolNamed(key)?.value ?? 0) <= 0);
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

  private poolNamed(key: string): Pool | undefined {
    return this.record.pools.find((pool) => pool.key === key);
  }

  private noted<Value>(probe: Probe<Value>, key: string, value: Value): Value {
    this.scene.readings?.note(this.index, probe, key, value);
    return value;
  }
}
