import type { Combatant } from "../../protocol/index.ts";
import type { Referee } from "../timing/referee.ts";

function numberOf({ name, series }: Combatant): number {
  return Number(name.slice(series?.length)) || Infinity;
}

/**
 * Numbers a series so that the players see no gap: Thug 1 and Thug 3 would tell of a hidden Thug 2.
 * Hidden ones come last. Once the fight is on, those in view keep their numbers, but for `fresh`.
 */
export function renumber(
  referee: Referee,
  series: string | null,
  fresh: readonly string[] = [],
): void {
  if (series === null) return;
  const members = referee.state.combatants.filter((combatant) => combatant.series === series);
  const started = referee.timing.status !== "setup";
  const keeps = ({ id, hidden }: Combatant): boolean => started && !hidden && !fresh.includes(id);
  const rank = ({ hidden, withdrawn }: Combatant): number => Number(hidden || withdrawn);

  let last = Math.max(0, ...members.filter(keeps).map(numberOf));
  const rest = members.filter((member) => !keeps(member));
  for (const member of rest.sort((a, b) => rank(a) - rank(b) || numberOf(a) - numberOf(b) || 0)) {
    const name = `${series} ${++last}`;
    if (name !== member.name)
      referee.record({ type: "combatant.changed", who: member.id, change: { name } });
  }
}
