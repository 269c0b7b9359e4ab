import { input } from "../../engine/index.ts";
import { quickening, swift, THIS_TURN } from "./conditions.ts";
import { BLOOD, isVampire, type Action, type Figure, type Play } from "./sheet.ts";

const LABEL = "Spend blood for Celerity next turn";

export const QUICKEN = input.flag("celerity", LABEL, { rare: true });

export function hasCelerity({ sheet }: Figure): boolean {
  return isVampire(sheet) && sheet.celerity > 0;
}

export function swiftActions(who: Figure): number {
  return who.has(swift) ? who.sheet.celerity : 0;
}

export function cannotQuicken(who: Figure): string | undefined {
  if (who.has(quickening)) return "Next turn's Celerity is already paid for";
  return who.pool(BLOOD) < 1 ? "No blood is left" : undefined;
}

export function quicken(play: Play, who: Figure): void {
  if (who.pool(BLOOD) > 0) play.change(who, BLOOD, -1);
  play.apply(who, quickening);
  play.confide`${who} spends blood for Celerity.`;
}

export function quickenAction(who: Figure): Action {
  return {
    id: "celerity",
    label: LABEL,
    rule: "st.celerity",
    cost: "1 blood",
    unavailable: cannotQuicken(who),
    run: (play) => quicken(play, who),
  };
}

export function beginCelerity(play: Play, who: Figure): void {
  if (!who.has(quickening)) return;
  play.end(who, quickening);
  if (who.able) play.apply(who, swift, undefined, THIS_TURN);
}
