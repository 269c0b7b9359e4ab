import type {
  Condition,
  EventOf,
  Reach,
  SlotRef,
  Text,
  Tone,
  Until,
  Hex,
} from "../../protocol/index.ts";
import { pushPath, sameHex } from "../board/index.ts";
import { slotKey } from "../state/fight-state.ts";
import { Move } from "./choice.ts";
import { engaged, type ConditionKind, type Expiry } from "./conditions.ts";
import { statesIn, UNSEEN } from "./effects.ts";
import { Fight } from "./fight.ts";
import { poolsOf, recordOf, workedOf, type Figure } from "./figure.ts";
import { plain } from "./plain.ts";
import type { Recorder } from "./recorder.ts";
import type { Scene } from "./scene.ts";
import { withinBounds } from "./sheets.ts";
import { text, type Wording } from "./text.ts";

type DataThenExpiry<Data> = [Data] extends [undefined]
  ? [data?: undefined, until?: Expiry]
  : [data: Data, until?: Expiry];

/** What a rule can make true at once, without dice or questions. */
export class Facts<Sheet = unknown, Options = unknown> extends Fight<Sheet, Options> {
  /** Whose action this is. A line that names nobody is as hidden as they are. */
  protected subject: Figure | undefined;

  constructor(
    scene: Scene,
    protected readonly recorder: Recorder,
  ) {
    super(scene);
  }

  /** A line of the feed. If it names anyone hidden, players do not get it. */
  say(strings: TemplateStringsArray, ...values: Wording[]): void {
    this.tell(text(strings, ...values));
  }

  /** A line that its visible figures cannot miss, such as an attack: by "someone unseen", if need be. */
  announce(strings: TemplateStringsArray, ...values: Wording[]): void {
    this.tell(text(strings, ...values), "overt");
  }

  /** A line for the GM and those who know the first figure that it names. */
  confide(strings: TemplateStringsArray, ...values: Wording[]): void {
    this.tell(text(strings, ...values), "allies");
  }

  tell(words: Text, reach: Reach = "all", tone?: Tone): void {
    const nameless = this.subject && words.every((part) => typeof part === "string");
    const about =
      nameless && this.subject ? [{ of: this.subject.id, text: "", otherwise: "" }] : [];
    this.recorder.record({
      type: "noted",
      id: this.recorder.id(),
      text: [...words, ...about],
      reach,
      ...(tone && { tone }),
    });
  }

  /** For the lab: something was tried, and worked or did not. */
  tally(who: Figure, what: string, worked: boolean): void {
    this.recorder.record({ type: "tallied", who: who.id, what, worked });
  }

  /** A difference, so that an edit by the GM in the meantime stands. It stops at the pool's bounds. */
  change(who: Figure, pool: string, by: number): void {
    if (by !== 0) this.changePool(who, { pool, by });
  }

  /** A change that counts as harm taken, and as dealt by `from`. */
  wound(who: Figure, pool: string, by: number, from?: Figure): void {
    if (by === 0) return;
    this.changePool(who, { pool, by, harm: true, ...(from && { from: from.id }) });
    this.end(who, ...recordOf(who).conditions.filter(({ effect }) => effect?.endsEarly?.harmed));
  }

  /** Begins a condition, or replaces it. */
  apply<Data>(
    who: Figure,
    kind: ConditionKind<Data>,
    ...[data, until]: DataThenExpiry<NoInfer<Data>>
  ): void {
    const { key, label, rule, seenBy = "all" } = kind;
    const condition: Condition = { key, label, seenBy };
    const detail = kind.describe?.(data as Data, who);
    if (rule) condition.rule = rule;
    if (detail?.length) condition.detail = text`${detail}`;
    if (data !== undefined) condition.data = plain(data);
    if (until) condition.until = this.untilOf(who, until);
    this.recorder.record({ type: "condition.began", who: who.id, condition });
  }

  /** Ends those of the conditions that it has. */
  end(who: Figure, ...kinds: { readonly key: string }[]): void {
    for (const kind of kinds) {
      const ending = recordOf(who).conditions.find(({ key }) => key === kind.key);
      if (!ending) continue;
      this.recorder.record({ type: "condition.ended", who: who.id, key: kind.key });
      if (ending.effect) this.afterEffect(who, ending);
    }
  }

  /** Keeps plain data that belongs to no one figure, such as a deck of cards. No view shows it. */
  remember(key: string, data: unknown): void {
    this.recorder.record({ type: "remembered", key, data: plain(data) });
  }

  setInitiative(who: Figure, initiative: number, tiebreak = 0): void {
    this.recorder.record({
      type: "combatant.changed",
      who: who.id,
      change: { initiative: finite(initiative), tiebreak },
    });
  }

  /** Uses a slot up: the one under way, a held one, or one still to come. */
  spend(slot: SlotRef): void {
    this.recorder.record({ type: "slot.spent", slot });
  }

  /** Gives up a slot for a defence, by default the next unused one of this round. Says which it was. */
  abort(who: Figure, slot = this.unusedSlots(who)[0]): SlotRef | undefined {
    if (slot) this.spend(slot);
    return slot;
  }

  /** Has a holder step in as soon as the action under way is over. It may still keep holding. */
  callOn(holder: Figure): void {
    if (this.heldSlot(holder))
      this.recorder.record({ type: "step-in.changed", who: holder.id, asked: true });
  }

  /** Makes a chosen move, as far as it can still be made, and gives that. Off the map, any distance leaves melee. */
  move(who: Figure, move: Move): Move {
    const from = who.position;
    if (!from || !move.to) {
      if (move.cost > 0) this.disengage(who);
      return move;
    }
    // The chooser could not see hidden figures, and stops short of walking into one.
    const lurkers = this.standing.filter((other) => !this.seenBy(who).sees(other));
    const path = [...move.path];
    const taken = (lurker: Figure): boolean => who.distanceTo(lurker, path.at(-1)) === 0;
    while (path.length && lurkers.some(taken)) path.pop();
    const displaced = path.length > 1 && path[0] && this.grid.stepsBetween(from, path[0]) > 1;
    if (displaced || (path.length === 0 && move.to.facing === from.facing))
      return new Move([], 0, from);
    this.recorder.record({ type: "moved", who: who.id, path, facing: move.to.facing });
    return path.length === move.path.length ? move : new Move(path, path.length, who.position);
  }

  face(who: Figure, other: Figure): void {
    const [from, to] = [who.position, other.position];
    if (!from || !to || sameHex(from, to)) return;
    const facing = this.grid.facingToward(from, to);
    if (facing !== from.facing)
      this.recorder.record({ type: "moved", who: who.id, path: [], facing });
  }

  /** Forces a figure straight away from another until something stops it. Returns how far it went. */
  push(who: Figure, source: Figure, hexes: number): number {
    return shove(this, who, source.position, Math.max(0, hexes));
  }

  /** After a melee attack. It matters only off the map: see `adjacent`. */
  engage(a: Figure, b: Figure): void {
    if ((a.position && b.position) || this.adjacent(a, b)) return;
    for (const [one, other] of [
      [a, b],
      [b, a],
    ] as const) {
      const others = (one.get(engaged)?.with ?? []).filter((id) => id !== other.id);
      this.apply(one, engaged, { with: [...others, other.id] });
    }
  }

  disengage(who: Figure): void {
    this.end(who, engaged);
  }

  /** What an effect imposed ends with it, unless another imposes the same. */
  private afterEffect(who: Figure, { effect, label, rule, seenBy }: Condition): void {
    if (rule && !effect?.ofZone) this.tell(text`${who}: ${label} ends.`, seenBy);
    for (const state of statesIn(effect?.changes ?? [])) {
      if (statesIn(workedOf(who).changes.map(({ change }) => change)).includes(state)) continue;
      if (state !== UNSEEN) this.end(who, { key: state });
      else if (effect?.hid && who.hidden) {
        this.recorder.record({ type: "combatant.changed", who: who.id, change: { hidden: false } });
        this.say`${who} comes into view.`;
      }
    }
  }

  private changePool(who: Figure, change: PoolChange): void {
    const pool = poolsOf(who).find(({ key }) => key === change.pool);
    if (!pool) throw new Error(`There is no pool "${change.pool}"`);
    recordPoolChange(this, who, { ...change, by: withinBounds(pool, finite(change.by)) });
  }

  private untilOf(bearer: Figure, { at, of = bearer, round, next }: Expiry): Until {
    const { active } = this.scene.state;
    const until: Until = at === "slot-start" || at === "slot-end" ? { at, of: of.id } : { at };
    if (round !== undefined) until.round = round;
    if (next && active) until.except = slotKey(active.slot);
    return until;
  }
}

/** JSON would write NaN as null, and the log would no longer read. */
function finite(value: number): number {
  if (!Number.isFinite(value)) throw new Error(`A rule came to ${value}`);
  return value + 0;
}

/** For the engine alone. */
export function recorderOf(facts: Facts): Recorder {
  return facts["recorder"];
}

/** For the engine alone: away from a cell or, for fewer than 0 cells, toward it. Returns how far the figure went. */
export function shove(facts: Facts, who: Figure, source: Hex | null, hexes: number): number {
  const [from, ground] = [who.position, facts.groundOf(who)];
  if (!from || !source || !ground) {
    if (hexes > 0) facts.disengage(who);
    return Math.abs(hexes);
  }
  const mirrored = { q: 2 * from.q - source.q, r: 2 * from.r - source.r };
  const path =
    hexes > 0
      ? pushPath(ground, from, source, hexes)
      : pushPath(ground, from, mirrored, Math.min(-hexes, facts.grid.distance(from, source)));
  if (path.length > 0)
    recorderOf(facts).record({ type: "moved", who: who.id, path, facing: from.facing });
  return path.length;
}

type PoolChange = Omit<EventOf<"pool.changed">, "type" | "who">;

/** For the engine alone: whatever the pool's bounds. */
export function recordPoolChange(facts: Facts, who: Figure, change: PoolChange): void {
  if (change.by === 0) return;
  const recorder = recorderOf(facts);
  const { pools } = recordOf(who);
  const [start, raised = 0] = workedOf(who).starts.find(([{ key }]) => key === change.pool) ?? [];
  const gained = start &&
    !pools.some(({ key }) => key === start.key) && { ...start, value: start.value - raised };
  if (gained)
    recorder.record({
      type: "combatant.changed",
      who: who.id,
      change: { pools: [...pools, gained] },
    });
  recorder.record({ type: "pool.changed", who: who.id, ...change });
}
