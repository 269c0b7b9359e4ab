import type { Event, Id, Prompt, Text } from "../../protocol/index.ts";
import { sceneFor } from "../abilities/with-abilities.ts";
import type { Randomness } from "../dice/randomness.ts";
import { formulaIn, type RollSpec } from "../dice/roll.ts";
import { completed } from "../dice/throw.ts";
import { Play } from "../rules/play.ts";
import type { Given, Procedure, Recorder } from "../rules/recorder.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Scene } from "../rules/scene.ts";
import { Folding, type Encounter } from "../state/encounter.ts";
import type { FightState } from "../state/fight-state.ts";
import { timingOf, type Timing } from "../state/stepping.ts";
import { timerOf, type Table } from "../state/table.ts";
import { followFog, revealBySight } from "./sight.ts";

/** One command being decided. Each event is folded as it is recorded, and no procedure outlives it. */
export class Referee implements Recorder {
  readonly canAsk = false;
  readonly events: Event[] = [];
  readonly folding: Folding;
  readonly pastEvents: readonly Event[] | undefined;
  readonly scene: Scene;
  /** For facts that take effect at once, outside any procedure. */
  readonly play: Play;
  /** The procedure under way, if this command has already run it to a question. */
  stoppedAt: { procedure: Procedure; awaits: readonly Id[] } | undefined;
  /** The answer that took a slot, between that slot's upkeep and its action. */
  chosen: Given | undefined;
  roundsBegun = 0;
  /** The ids of prompts that made way for an ability. Each comes back as it was, with its form half filled. */
  readonly putAside = new Map<string, Id>();

  /** The events that `look` has dealt with, and the cast as it then was. */
  private looked: { events: number; cast: FightState["combatants"] };

  constructor(
    ruleset: Ruleset,
    encounter: Encounter,
    readonly randomness: Randomness,
    {
      past,
      pastEvents,
      scene,
      at,
    }: { at?: number; past?: Encounter; pastEvents?: readonly Event[]; scene?: Scene } = {},
  ) {
    this.pastEvents = pastEvents;
    this.folding = new Folding(encounter, past, at);
    this.scene = scene?.at(this.state) ?? sceneFor(ruleset, this.state);
    this.play = new Play(this.scene, this);
    this.looked = { events: 0, cast: this.state.combatants };
  }

  get ruleset(): Ruleset {
    return this.scene.ruleset;
  }

  get state(): FightState {
    return this.folding.fight;
  }

  get table(): Table {
    return this.folding.table;
  }

  get timing(): Timing {
    return timingOf(this.folding.machine);
  }

  record(event: Event): void {
    this.folding.apply(event);
    this.scene.state = this.state;
    this.events.push(event);
  }

  id(): Id {
    return this.randomness.id();
  }

  isKept(): boolean {
    return false;
  }

  throwDice(spec: RollSpec, typed: readonly number[] = []): number[] {
    return completed(formulaIn(spec), typed, (sides) => this.randomness.die(sides));
  }

  open(asking: Omit<Prompt, "id" | "seconds">, id = this.id()): Id {
    const seconds = timerOf(this.table.settings, this.state, asking);
    const prompt: Prompt = { id, ...asking, ...(seconds && { seconds }) };
    this.record({ type: "prompt.opened", prompt });
    return prompt.id;
  }

  /** Runs a rule that asks nothing. If it throws, its facts stand and the GM is told. */
  atOnce(rule: (play: Play) => Procedure | void): void {
    try {
      if (rule(new Play(this.scene, this))?.next().done === false) {
        throw new Error("A rule that takes effect at once asked a question");
      }
    } catch (error) {
      this.fault(error, "A rule failed");
    }
  }

  /** Brings the fog up to date. It is never called from inside a rule, whose facts must replay. */
  look(): void {
    const { events, cast } = this.looked;
    if (events === this.events.length) return;
    revealBySight(this, this.events.slice(events));
    if (cast !== this.state.combatants) followFog(this, cast);
    this.markLooked();
  }

  /** For events that are recorded again, with what they did to the fog among them. */
  markLooked(): void {
    this.looked = { events: this.events.length, cast: this.state.combatants };
  }

  settle(): void {
    this.look();
    this.atOnce((play) => this.ruleset.settle?.(play));
  }

  fault(error: unknown, what: string): void {
    this.scene.faults.push(error);
    this.tellGm([`${what}: ${error instanceof Error ? error.message : String(error)}`]);
  }

  tellGm(words: Text): void {
    this.play.tell(words, "gm", "fault");
  }
}
