import type { Combatant, EventOf, CombatantSummary, Id, Summary } from "../../protocol/index.ts";
import { sceneFor } from "../abilities/with-abilities.ts";
import type { Viewer } from "../commands/sender.ts";
import { recordOf } from "../rules/figure.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Scene } from "../rules/scene.ts";
import type { Encounter } from "../state/encounter.ts";
import { feedEntry } from "../state/feed.ts";
import { combatantIn, type FightState } from "../state/fight-state.ts";
import { fightOf } from "../state/queries.ts";
import { vitalityOf } from "./combatants.ts";
import { lineView } from "./lines.ts";
import { eventsWithState, type Step } from "./story.ts";
import { Visibility } from "./visibility.ts";

interface Account {
  dealt: number;
  took: number;
  luck: CombatantSummary["luck"];
  /** `beat` counts the changes that the viewer can see in that round; 0 is its start. */
  health: { round: number; beat: number; vitality: number }[];
  measured?: Combatant;
}

const tidy = (value: number): number => Math.round(value * 1000) / 1000;

/**
 * Sums a fight up from the steps that stand. The viewer is told of those whom they see at the
 * end, and nothing of what anyone did or suffered while hidden.
 */
export class SummaryBuilder {
  private readonly visibility: Visibility;
  private readonly scene: Scene;
  private readonly accounts = new Map<Id, Account>();
  private readonly beats = new Map<number, number>();

  constructor(
    ruleset: Ruleset,
    private readonly end: Encounter,
    viewer: Viewer,
  ) {
    this.visibility = new Visibility(end, viewer);
    this.scene = sceneFor(ruleset, fightOf(end));
  }

  add(step: Step): void {
    const { command, events } = step.commit;
    const covert =
      command === "freeAction" && events.some((one) => one.type === "noted" && one.reach === "gm");
    for (const [event, fight] of eventsWithState(step)) {
      if (fight.round === 0) continue;
      if (event.type === "rolled") this.countRoll(event, fight);
      else if (event.type === "pool.changed" && event.harm)
        this.countWound(event, fight, command === "freeAction", covert);
      else if (event.type === "fight.started") this.measure(fight, 0);
      else if (event.type === "slot.ended" || event.type === "closing.began") this.measure(fight);
    }
    if (fightOf(step.after).round > 0) this.measure(fightOf(step.after));
  }

  get summary(): Summary {
    const { visibility } = this;
    const { round, combatants } = fightOf(this.end);
    const { tellsDamage } = this.scene.ruleset;
    const seen = combatants.filter(
      ({ id, withdrawn }) => visibility.sees(id) && (!withdrawn || this.accounts.has(id)),
    );
    const secretSides = new Set(
      seen.filter(({ id }) => !visibility.knows(id)).map(({ side }) => side),
    );
    const summaries = seen.map(({ id, name, side }): CombatantSummary => {
      const { dealt, took, luck, health } = this.accountOf(id);
      const summary: CombatantSummary = {
        id,
        name,
        side,
        luck: { ...luck, expected: tidy(luck.expected) },
      };
      // What one deals is a sum of its enemies' numbers.
      if (tellsDamage || [...secretSides].every((secret) => secret === side))
        summary.dealt = tidy(dealt);
      if (tellsDamage || visibility.knows(id)) summary.took = tidy(took);
      if (!visibility.knows(id)) return summary;
      summary.health = health.map(({ round, beat, vitality }) => ({
        time: tidy(round - 1 + beat / ((this.beats.get(round) ?? 0) + 1)),
        vitality,
      }));
      return summary;
    });
    return { rounds: round, combatants: summaries };
  }

  private accountOf(id: Id): Account {
    let account = this.accounts.get(id);
    if (!account) {
      account = { dealt: 0, took: 0, luck: { rolls: 0, successes: 0, expected: 0 }, health: [] };
      this.accounts.set(id, account);
    }
    return account;
  }

  private saw(fight: FightState, id: Id): boolean {
    return this.visibility.sees(id, combatantIn(fight, id)?.hidden ? [id] : undefined);
  }

  private countRoll(event: EventOf<"rolled">, fight: FightState): void {
    const { who } = event.roll;
    if (who === null || !this.saw(fight, who)) return;
    const { chance, success } = lineView(this.visibility, feedEntry(event, fight, 0))?.roll ?? {};
    if (chance === undefined || success === undefined) return;
    const { luck } = this.accountOf(who);
    luck.rolls++;
    luck.successes += Number(success);
    luck.expected += chance;
  }

  private countWound(
    event: EventOf<"pool.changed">,
    fight: FightState,
    byGm: boolean,
    covert: boolean,
  ): void {
    const { who, by, from } = event;
    // What the GM takes off by hand is told only to those who know the sheet.
    const told = this.scene.ruleset.tellsDamage && !byGm;
    if (!(told || this.visibility.knows(who)) || !this.saw(fight, who)) return;
    // Some games count wounds up, and others count health down.
    this.accountOf(who).took += Math.abs(by);
    if (from === undefined || from === who || !this.saw(fight, from)) return;
    if (this.visibility.gm || !covert) this.accountOf(from).dealt += Math.abs(by);
  }

  private measure(fight: FightState, beat = (this.beats.get(fight.round) ?? 0) + 1): void {
    this.scene.state = fight;
    for (const figure of this.scene.everyone) {
      const { id } = figure;
      const record = recordOf(figure);
      if (record === this.accounts.get(id)?.measured) continue;
      if (record.withdrawn || !this.saw(fight, id)) continue;
      const account = this.accountOf(id);
      account.measured = record;
      if (!this.visibility.knows(id)) continue;
      const vitality = vitalityOf(this.scene, figure);
      if (vitality === account.health.at(-1)?.vitality) continue;
      account.health.push({ round: fight.round, beat, vitality });
      this.beats.set(fight.round, beat);
    }
  }
}
