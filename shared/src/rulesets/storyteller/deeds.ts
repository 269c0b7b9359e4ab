import { dropped } from "./conditions.ts";
import { takingAim } from "./aim.ts";
import { attacking } from "./attacks.ts";
import type { Deed } from "./deed.ts";
import { attempting } from "./feat.ts";
import { roundsLeft } from "./firearms.ts";
import { pickingUp, reloading } from "./handling.ts";
import { moving } from "./movement.ts";
import type { Fight, Figure } from "./sheet.ts";
import { armsOf, isClose, weaponsAtHand } from "./weapons.ts";

/** All that a figure might spend an action on, defences apart. */
export function deedsOf(fight: Fight, who: Figure): Deed[] {
  const arms = armsOf(who.sheet);
  const shoots = weaponsAtHand(who).some((arm) => !isClose(arm));
  return [
    ...arms.map((arm) => attacking(fight, who, arm)),
    ...(shoots ? [takingAim(fight, who)] : []),
    ...arms.filter((arm) => roundsLeft(who, arm) < Infinity).map((arm) => reloading(who, arm)),
    ...arms.filter((arm) => dropped.find(who, arm)).map((arm) => pickingUp(fight, who, arm)),
    moving(who),
    attempting(who),
  ];
}
