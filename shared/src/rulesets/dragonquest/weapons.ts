import type { Hex } from "../../engine/index.ts";
import { dropped, readied, type Lying } from "./conditions.ts";
import { agility, type Figure, type ListedWeapon, type Play, type Sheet } from "./sheet.ts";

export interface Weapon extends ListedWeapon {
  /** Its place on the sheet, from 1. Bare hands are 0. */
  readonly number: number;
}

function unarmed(sheet: Sheet): Weapon {
  return {
    number: 0,
    name: "Bare hands",
    base: 2 * agility(sheet) + Math.max(0, sheet.ps - 15),
    damage: -4,
    class: "C",
    rank: sheet.unarmed,
    melee: true,
    close: true,
    ranged: "no",
    range: 1,
    twoHanded: false,
    loads: false,
  };
}

interface Arms {
  readonly hands: Weapon;
  readonly weapons: readonly Weapon[];
}

const armsBySheet = new WeakMap<Sheet, Arms>();

function armsOf(sheet: Sheet): Arms {
  const known = armsBySheet.get(sheet);
  if (known) return known;
  const weapons = sheet.weapons.map((weapon, index) => ({ ...weapon, number: index + 1 }));
  const arms = { hands: unarmed(sheet), weapons };
  armsBySheet.set(sheet, arms);
  return arms;
}

export function bareHands(sheet: Sheet): Weapon {
  return armsOf(sheet).hands;
}

export function weaponsOf(sheet: Sheet): readonly Weapon[] {
  return armsOf(sheet).weapons;
}

export function onTheGround(who: Figure): readonly Lying[] {
  return who.get(dropped)?.weapons ?? [];
}

export function whereLying(who: Figure, number: number): Lying | undefined {
  return onTheGround(who).find((lying) => lying.number === number);
}

/** The weapon in hand, or else bare hands. */
export function prepared(who: Figure): Weapon {
  const number = who.get(readied)?.number ?? 1;
  const weapon = weaponsOf(who.sheet)[number - 1];
  return weapon && !whereLying(who, number) ? weapon : bareHands(who.sheet);
}

/** The weapon in hand if it is rated for this use, or else bare hands. */
export function preparedFor(who: Figure, use: "melee" | "close"): Weapon {
  const weapon = prepared(who);
  return weapon[use] ? weapon : bareHands(who.sheet);
}

export function isInHand(who: Figure, { number }: Weapon): boolean {
  return number > 0 && prepared(who).number === number;
}

export function letGo(play: Play, who: Figure, { number, name }: Weapon, hex: Hex | null): void {
  const at = hex ? { q: hex.q, r: hex.r } : undefined;
  const others = onTheGround(who).filter((lying) => lying.number !== number);
  play.apply(who, dropped, { weapons: [...others, { number, name, at }] });
}

export function drop(play: Play, who: Figure, weapon: Weapon): void {
  if (!isInHand(who, weapon)) return;
  letGo(play, who, weapon, who.position);
  play.say`${who}'s ${weapon.name} falls to the ground.`;
}

export function takeInHand(play: Play, who: Figure, { number }: Weapon): void {
  const weapons = onTheGround(who).filter((lying) => lying.number !== number);
  if (weapons.length > 0) play.apply(who, dropped, { weapons });
  else play.end(who, dropped);
  play.apply(who, readied, { number });
}
