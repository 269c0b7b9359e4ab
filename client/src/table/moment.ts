import type { Presence, View } from "@riposte/shared/protocol";
import { isAway, isMine, nameOf, seatOf } from "./who.ts";

export interface Awaited {
  label: string;
  away: boolean;
  prompt?: string;
}

export function roundLabel(view: View, roundWord: string): string {
  if (view.status === "setup") return "Preparing";
  if (view.status === "ended") return "Fight over";
  return `${roundWord.charAt(0).toUpperCase()}${roundWord.slice(1)} ${view.round}`;
}

/** The phase, and the heading that the present slot stands under. */
export function phaseLabel({ status, phase, order }: View): string | undefined {
  if (status !== "running" || !phase) return undefined;
  const present = order.findIndex(({ state }) => state === "active");
  const heading = order.slice(0, present + 1).findLast((slot) => slot.heading)?.heading;
  return phase === "acting" ? (heading ?? phase) : phase;
}

export function actingNow({ order }: View): string[] {
  return [
    ...new Set(order.filter(({ state }) => state === "active").map(({ combatant }) => combatant)),
  ];
}

export function actingNext({ order }: View): string | undefined {
  return order.find(({ state }) => state === "waiting")?.combatant;
}

export function awaited(view: View, presence: Presence | undefined): Awaited[] {
  const all = view.waiting.map(({ combatant, prompt }) => {
    const seat = seatOf(view, combatant);
    if (isMine(view, combatant)) return { label: "you", away: false, prompt };
    if (seat)
      return {
        label: `${seat.name} (${nameOf(view, combatant)})`,
        away: isAway(presence, seat.id),
        prompt,
      };
    const gms = ["gm", ...view.seats.filter(({ gm }) => gm).map(({ id }) => id)];
    return { label: "the GM", away: gms.every((gm) => isAway(presence, gm)), prompt };
  });
  return all.filter(
    ({ label }, index) => all.findIndex((other) => other.label === label) === index,
  );
}

export function outcome({ winner }: View): string {
  return winner ? `Victory: ${winner}` : "Nobody won";
}
