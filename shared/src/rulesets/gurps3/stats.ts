import { sum, type PoolSpec, type Stat } from "../../engine/index.ts";
import { arsenalOf, handicaps, isMelee, UNTRAINED, type Attack } from "./arsenal.ts";
import { FATIGUE, fullMove, hitPoints, HITS, moveOf, speed } from "./attributes.ts";
import { allOutAttack } from "./conditions.ts";
import { basicDamage, describeDamage, written } from "./damage.ts";
import { leftOf } from "./defences.ts";
import { firstDrawn, inHand, needsHand, whyNoShield } from "./hands.ts";
import { armourAt } from "./locations.ts";
import type { Options } from "./options.ts";
import { bestParry, readyParry } from "./parry.ts";
import { shotsLeft } from "./ranged.ts";
import { retreatsLeft } from "./retreat.ts";
import { DEFENCE_BONUS, REFLEXES } from "./rules/defence.ts";
import { DEATH } from "./rules/harm.ts";
import type { Figure, Sheet } from "./sheet.ts";
import { blockOf, SHIELD, shieldLimits } from "./shield.ts";

export function pools(sheet: Sheet, options: Options): PoolSpec[] {
  const hits = {
    key: HITS,
    label: "Hit points",
    max: hitPoints(sheet),
    min: -DEATH.in(options) * sheet.ht,
  };
  // A shield is ruined by a total over its limit, so its least is one under 0.
  const shield = { key: SHIELD, label: "Shield", max: shieldLimits(sheet).total, min: -1 };
  const fatigue = {
    key: FATIGUE,
    label: "Fatigue",
    max: sheet.fatigue ?? sheet.st,
    min: 0,
    reserve: 1,
  };
  return [hits, ...(sheet.shield.pd > 0 ? [shield] : []), ...(options.fatigue ? [fatigue] : [])];
}

/** The defences are for the gear that a fight begins with, and before PD, which depends on where the blow lands and on its type. */
export function derived(sheet: Sheet, options: Options): Stat[] {
  const { attacks } = arsenalOf(sheet);
  const melee = attacks.filter(isMelee);
  const held = firstDrawn(sheet);
  const spareHands = held.reduce((spare, { hands }) => spare - hands, 2);
  const hasFreeHand = spareHands > Number(sheet.shield.pd > 0);
  const isReady = (attack: Attack): boolean =>
    attack.arm.hands > 0 ? held.includes(attack.arm) : hasFreeHand || !needsHand(attack);
  const parry = bestParry(options, sheet, melee.filter(isReady));
  const bonus = Number(sheet.combatReflexes) * REFLEXES.in(options) + DEFENCE_BONUS.in(options);
  const { pd, dr } = armourAt(sheet, "torso", "crushing");
  return [
    { label: "Speed", value: speed(sheet) },
    { label: "Move", value: fullMove(sheet) },
    { label: "Dodge", value: fullMove(sheet) + bonus },
    { label: "Parry", value: parry ? parry.score + bonus : "none" },
    {
      label: "Block",
      value: sheet.shield.pd > 0 && spareHands > 0 ? blockOf(options, sheet).score + bonus : "none",
    },
    { label: "PD", value: pd + (spareHands > 0 ? sheet.shield.pd : 0) },
    { label: "DR", value: dr },
    { label: "Thrust", value: written(basicDamage(sheet, "thrust")) },
    { label: "Swing", value: written(basicDamage(sheet, "swing")) },
    ...attacks
      .filter(({ arm }) => arm.origin !== "bare hands")
      .map((attack) => ({ ...attack, lost: sum(handicaps(options, attack)) }))
      .map(({ label, skill, lost, mode }) => ({
        label,
        value: `${skill.level + lost} to hit, ${describeDamage(sheet, mode)}${skill.name === UNTRAINED && mode.level === undefined ? `. ${mode.skill || "Its skill"} is not on the sheet, so DX is used` : ""}`,
      })),
  ];
}

export function left(who: Figure): Stat[] {
  if (!who.able) return [];
  const held = inHand(who).map(({ name }) => name);
  const blocks = whyNoShield(who) ? 0 : leftOf(who, "block");
  const defences = [
    { label: "Parries", value: readyParry(who) ? leftOf(who, "parry") : 0 },
    ...(who.sheet.shield.pd > 0 ? [{ label: "Blocks", value: blocks }] : []),
    { label: "Retreats", value: retreatsLeft(who) },
  ];
  return [
    ...(who.has(allOutAttack) ? [{ label: "Defences", value: "none" }] : defences),
    ...(moveOf(who) < fullMove(who.sheet) ? [{ label: "Move, halved", value: moveOf(who) }] : []),
    ...inHand(who).flatMap((arm) => {
      const shots = arm.attacks.map((attack) => shotsLeft(who, attack)).find(Number.isFinite);
      return shots === undefined ? [] : [{ label: `Shots in ${arm.name}`, value: shots }];
    }),
    ...(held.length > 0 ? [{ label: "In hand", value: held.join(", ") }] : []),
  ];
}
