import { z } from "zod";
import { counted, type ConditionKind, type Hex } from "../../engine/index.ts";
import type { Figure, Play, Weapon } from "./sheet.ts";

export const DEED = { gun: "shoots at", edged: "strikes at", thrown: "throws a blade at" } as const;

const Thrown = z.object({
  weapons: z
    .array(
      z.object({
        index: z.int().min(0).meta({ title: "Which weapon, from 0" }),
        at: z.object({ q: z.int(), r: z.int() }).optional().meta({ title: "Where it lies" }),
      }),
    )
    .default([])
    .meta({ title: "Weapons" }),
});

export const thrown: ConditionKind<z.output<typeof Thrown>> = {
  key: "thrown",
  label: "Has thrown",
  rule: "aif.thrown",
  data: Thrown,
  describe: ({ weapons }) => counted(weapons.length, "weapon"),
};

export function lying(who: Figure): { index: number; at?: Hex }[] {
  return who.get(thrown)?.weapons ?? [];
}

export function inHand(who: Figure, index: number): boolean {
  return !lying(who).some((weapon) => weapon.index === index);
}

/** It lands in its target's hex. */
export function letFly(play: Play, who: Figure, index: number, target: Figure): void {
  const at = target.position ? { q: target.position.q, r: target.position.r } : undefined;
  play.apply(who, thrown, {
    weapons: [...lying(who).filter((weapon) => weapon.index !== index), { index, at }],
  });
}

export function recover(play: Play, who: Figure, index: number): void {
  const weapons = lying(who).filter((weapon) => weapon.index !== index);
  if (weapons.length) play.apply(who, thrown, { weapons });
  else play.end(who, thrown);
}

export function bareHands({ sheet }: Figure): Weapon {
  return { name: "Bare hands", kind: "edged", bonus: 0, damage: sheet.unarmed, range: 1, reach: 1 };
}

export function rangeOf({ sheet }: Figure, weapon: Weapon): number {
  return weapon.kind === "edged" ? Math.max(sheet.reach, weapon.reach) : weapon.range;
}

/** How far off it can bat a gun aside. */
export function reachOf(who: Figure): number {
  const blades = who.sheet.weapons.filter(({ kind }) => kind === "edged");
  return Math.max(who.sheet.reach, ...blades.map(({ reach }) => reach));
}
