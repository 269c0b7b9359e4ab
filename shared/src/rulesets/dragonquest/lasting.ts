import { declared, evading, givingGround, moving, owesPass } from "./conditions.ts";
import type { Choice, Figure, Play, Turn } from "./sheet.ts";

/** dq.timing: ends whatever action the figure is still performing. */
export function stopAction(play: Play, who: Figure): void {
  play.end(who, evading, declared, givingGround, moving);
}

/** Standing off is no action, and the move of an Evade declared in step 1 is not a new one. */
export function beginAction(play: Play, { who }: Turn, { id }: Choice): void {
  const goesOnEvading = who.has(declared) && (id === "evade" || id === "skip");
  if (id === "stand-off" || goesOnEvading) return;
  stopAction(play, who);
  play.end(who, owesPass);
}
