import { term, type Term } from "../../engine/index.ts";
import { declared, evading } from "./conditions.ts";
import type { Situation } from "./engagement.ts";
import { leavesZone, stepInput, travel } from "./movement.ts";
import { halfTmr, type Action, type Fight, type Figure, type Options } from "./sheet.ts";
import { preparedFor, type Weapon } from "./weapons.ts";

export type Range = "melee" | "close" | "ranged";

/** dq.evade-bonus and dq.evade-aquatic */
export function evadeBonus({ evade, aquatic }: Options, weapon: Weapon, range: Range): number {
  if (evade === "proposed") return aquatic ? 25 : 50;
  if (range === "ranged") return 20;
  const eachRank = aquatic && weapon.class !== "A" ? 2 : 4;
  return 10 + eachRank * (weapon.rank ?? 0);
}

/** What an Evade takes off an attack's chance. It is a secret where it hangs on a rank. */
export function evadeTerm(options: Options, who: Figure, range: Range): Term {
  const weapon = preparedFor(who, range === "close" ? "close" : "melee");
  const value = -evadeBonus(options, weapon, range);
  if (range === "close" && !mayEvadeInClose(options, who))
    return who.term("Evading", 0, "dq.evade-close");
  const rule = options.aquatic ? "dq.evade-aquatic" : "dq.evade-bonus";
  const isFlat = options.evade === "proposed" || range === "ranged";
  return isFlat ? term("Evading", value, rule) : who.term("Evading", value, rule);
}

/** dq.evade-close */
export function mayEvadeInClose({ evade }: Options, { sheet }: Figure): boolean {
  return evade === "proposed" || (sheet.warrior !== undefined && sheet.closeEvasion);
}

export function evadeHint(options: Options, who: Figure): string {
  const bonus = (range: Range): number => -evadeTerm(options, who, range).value;
  return options.evade === "proposed"
    ? `+${bonus("melee")} defence until the pulse ends.`
    : `+${bonus("melee")} defence in melee and +${bonus("ranged")} at range, until your next action.`;
}

export function evadeAction(fight: Fight, who: Figure, situation: Situation): Action {
  const isDeclared = who.has(declared);
  const barred = situation === "close" && !mayEvadeInClose(fight.options, who);
  const hexes = situation === "engaged" ? 1 : halfTmr(who.sheet);
  return {
    id: "evade",
    label: isDeclared ? "Evade, as declared" : "Evade",
    rule: "dq.evade-move",
    hint: evadeHint(fight.options, who),
    fallback: true,
    unavailable: barred ? "In Close, only a Warrior with Close-Evasion can Evade" : undefined,
    inputs: situation === "close" ? [] : stepInput(fight, who, hexes),
    check: (choice) => leavesZone(fight, who, choice.move()),
    run(play, choice) {
      travel(play, who, choice.move());
      play.end(who, declared);
      play.apply(who, evading);
      play.say`${who} ${isDeclared ? "goes on evading" : "evades"}.`;
    },
  };
}
