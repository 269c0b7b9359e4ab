import {
  chanceOf,
  forecastOf,
  text,
  type Answer,
  type Limit,
  type Procedure,
  type Rolled,
} from "../../engine/index.ts";
import { blowBetween, type Blow } from "./blow.ts";
import { strikeRoll } from "./chance.ts";
import { cannotAttack, evading, isHelpless, owesPass } from "./conditions.ts";
import { parryBonus } from "./damage-bonus.ts";
import { comesFromZone, shareHex } from "./engagement.ts";
import * as N from "./numbers.ts";
import type { Options } from "./options.ts";
import type { Fight, Figure, Option, Play, Question, Roll } from "./sheet.ts";
import { disarm, strike } from "./strike.ts";
import { prepared, type Weapon } from "./weapons.ts";

const RULE = "dq.parry";

/** A Riposte comes with a Disarm, so it never needs less. */
export function riposteFrom(fight: Fight): number {
  return Math.max(N.RIPOSTE_FROM.in(fight), N.DISARM_FROM.in(fight));
}

export const limits: Limit[] = [
  {
    id: "parry",
    label: "Parries",
    rule: RULE,
    counts: (option, kind) => kind === "parry" && option === "parry",
  },
  {
    id: "disarm",
    label: "Disarms after a Parry",
    rule: "dq.disarm",
    counts: (option, kind) => kind === "counter" && (option === "both" || option === "disarm"),
  },
  {
    id: "riposte",
    label: "Ripostes",
    rule: "dq.riposte",
    counts: (option, kind) => kind === "counter" && (option === "both" || option === "riposte"),
  },
];

/** dq.parry-when: what the evader would parry this blow with, if it can. */
export function parryingWeapon({ evade, bowParries }: Options, blow: Blow): Weapon | undefined {
  const { attacker, target, bearing } = blow;
  const use = shareHex(attacker, target) ? "close" : "melee";
  if (use === "melee" && !comesFromZone(target, bearing)) return undefined;
  const weapon = prepared(target);
  const suits =
    evade === "2014"
      ? blow.range !== "ranged"
      : weapon[use] || (bowParries && weapon.ranged === "missile");
  return suits && weapon.rank !== undefined ? weapon : undefined;
}

/** Who missed, and the ranks of the two weapons that met. */
interface WideMiss {
  readonly attacker: string;
  readonly rank: number;
  readonly against: number;
}

function parryRoll(
  fight: Fight,
  who: Figure,
  miss: WideMiss,
  needs = N.DISARM_FROM.in(fight),
): Roll {
  const attacker = fight.figure(miss.attacker);
  return {
    who,
    label: "Parry",
    rule: RULE,
    dice: "1d10",
    plus: who.sum(
      "parry",
      [
        who.term("Rank", miss.rank, RULE),
        attacker.term("Attacker's rank", -miss.against, RULE),
        ...(fight.options.damageBonus
          ? [who.term("Warrior", parryBonus(fight.options, who.sheet), "dq.damage-bonus")]
          : []),
      ],
      { against: attacker },
    ),
    succeeds: (total) => total >= needs,
    read: ({ total }) => ({
      verdict:
        total >= riposteFrom(fight)
          ? "Riposte"
          : total >= N.DISARM_FROM.in(fight)
            ? "Disarm"
            : "off balance",
    }),
  };
}

/** Not when it is likelier than not to cost the next action. */
function parryIfLikely(fight: Fight, who: Figure, miss: WideMiss): Answer[] {
  const isLikely = (chanceOf(parryRoll(fight, who, miss)) ?? 0) > 0.49;
  return [{ option: who.has(owesPass) || isLikely ? "parry" : "decline" }];
}

export const parryQuestion: Question<WideMiss> = {
  kind: "parry",
  label: "Parrying a wide miss",
  role: "reaction",
  title: (fight, who, { attacker }) =>
    text`${fight.figure(attacker)} misses by ${N.PARRY_MARGIN.in(fight)} or more. Does ${who} Parry?`,
  options: (fight, who, miss) => [
    {
      id: "parry",
      label: "Parry",
      rule: RULE,
      cost: `${N.DISARM_FROM.in(fight) - 1} or less costs your next action`,
      hint: `d10 + ${miss.rank} − their rank. ${N.DISARM_FROM.in(fight)} may Disarm, and ${riposteFrom(fight)} Riposte too.`,
      fallback: true,
      forecast: () => [
        forecastOf(parryRoll(fight, who, miss), "Disarm or better"),
        forecastOf(parryRoll(fight, who, miss, riposteFrom(fight)), "Riposte"),
      ],
    },
    { id: "decline", label: "Let it go by" },
  ],
  tactics: parryIfLikely,
  orders: [
    { id: "best", label: "Parry unless it is likely to fail", answers: parryIfLikely },
    { id: "always", label: "Always", answers: () => [{ option: "parry" }] },
    { id: "never", label: "Never", answers: () => [{ option: "decline" }] },
  ],
};

function riposteOptions(fight: Fight, who: Figure, attacker: Figure): Option[] {
  const forecast: Option["forecast"] = () =>
    forecastOf(strikeRoll(fight.options, blowBetween(fight, who, attacker)), "To hit");
  const riposte = { rule: "dq.riposte", cost: "free", forecast };
  return [
    { id: "both", label: "Disarm and Riposte", fallback: true, ...riposte },
    { id: "riposte", label: "Riposte only", ...riposte },
  ];
}

export const counterQuestion: Question<{ attacker: string; riposte: boolean }> = {
  kind: "counter",
  label: "After a good Parry",
  role: "reaction",
  title: (fight, who, { attacker, riposte }) =>
    text`${who} may Disarm ${fight.figure(attacker)}${riposte ? ", and Riposte" : ""}`,
  options: (fight, who, { attacker, riposte }) => [
    ...(riposte ? riposteOptions(fight, who, fight.figure(attacker)) : []),
    {
      id: "disarm",
      label: riposte ? "Disarm only" : "Disarm",
      rule: "dq.disarm",
      cost: "free",
      hint: `${N.DISARM_HARM.in(fight)} EN, and a roll to keep hold of the weapon.`,
      fallback: true,
    },
    { id: "decline", label: "Hold back" },
  ],
  orders: [
    {
      id: "best",
      label: "Take all that is offered",
      answers: () => [{ option: "both" }, { option: "disarm" }],
    },
  ],
};

/** dq.riposte: it is struck without a `parry` to follow, and uses no slot. */
function* riposte(play: Play, who: Figure, attacker: Figure): Procedure {
  play.announce`${who} ripostes against ${attacker}.`;
  if (!play.options.evadeOutlastsRiposte) play.end(who, evading);
  yield* strike(play, blowBetween(play, who, attacker), "Riposte");
}

function* rollParry(play: Play, who: Figure, attacker: Figure, miss: WideMiss): Procedure {
  const canGoOn = (): boolean => !isHelpless(who) && attacker.able;
  if ((yield* play.ask(who, parryQuestion, miss)).id !== "parry" || !canGoOn()) return;

  const { total, success } = yield* play.roll(parryRoll(play, who, miss));
  play.tally(who, "Parry", success);
  if (!success) {
    play.apply(who, owesPass);
    play.say`${who} parries, but is off balance and must Pass next.`;
    return;
  }

  const args = {
    attacker: attacker.id,
    riposte: total >= riposteFrom(play) && !who.has(cannotAttack),
  };
  const { id } = yield* play.ask(who, counterQuestion, args);
  if ((id === "both" || id === "disarm") && canGoOn()) {
    play.announce`${who} parries, and tries to disarm ${attacker}.`;
    yield* disarm(play, who, attacker);
  }
  if ((id === "both" || id === "riposte") && canGoOn())
    yield* play.during("Riposte", who, attacker, riposte(play, who, attacker));
}

/** dq.parry: what may follow a blow that missed. */
export function* parry(play: Play, blow: Blow, rolled: Rolled | undefined): Procedure {
  const { attacker, target } = blow;
  if (!rolled || rolled.success || rolled.total - rolled.target < N.PARRY_MARGIN.in(play)) return;
  if (!target.has(evading) || !target.canAct || !attacker.able) return;
  const rank = parryingWeapon(play.options, blow)?.rank;
  if (rank === undefined) return;
  const miss = { attacker: attacker.id, rank, against: blow.weapon.rank ?? 0 };
  yield* play.during("Parry", target, attacker, rollParry(play, target, attacker, miss));
}
