import { prone } from "./conditions.ts";
import { spendPower, whyTooCostly } from "./power.ts";
import type { Action, Fight, Figure } from "./sheet.ts";

const OUT_OF_PHASE = 2;

function isOwnPhase(fight: Fight, who: Figure): boolean {
  const { turn } = fight;
  return turn?.who === who && !turn.held;
}

export function hitTheDirt(fight: Fight, who: Figure): Action {
  const cost = isOwnPhase(fight, who) ? 0 : OUT_OF_PHASE;
  return {
    id: "dirt",
    label: "Hit the Dirt",
    rule: "vv.dirt",
    cost: cost > 0 ? `${cost} Power` : undefined,
    hint: "Drop prone: ranged attacks on you take −2, and melee attacks get +3.",
    unavailable: who.has(prone) ? "Already prone" : whyTooCostly(who, cost),
    run(play) {
      spendPower(play, who, cost);
      play.apply(who, prone);
      play.say`${who} hits the dirt.`;
    },
  };
}
