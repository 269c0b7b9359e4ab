import type { Combatant } from "../../protocol/index.ts";
import type { Referee } from "../timing/referee.ts";

function numberOf({ name, series }: Combatant): number {
  return Number(name.slice(series?.length)) || Infinity;
}

/**
 * Numbers a series so that the players see no gap: Thug 1 and Thug 3 would tell of a hidden Thug 2.
 * Hidden ones come last. Once the fight is on, those in view keep their numbers, but for `fresh`,
 * and so does any with a lower number, which the players must have seen.
 */
export function renumber(
  referee: Referee,
  series: string | null,
  fresh: readonly string[] = [],
): void {
  if (series === null) return;
  const members = referee.state.combatants.filter((combatant) => combatant.series === series);
  const started = referee.timing.status !== "setup";
  const inView = members.filter(({ id, hidden }) => started && !hidden && !fresh.includes(id));
  let last = Math.max(0, ...inView.map(numberOf));
  const rest = members.filter((member) => numberOf(member) > last);
  const rank = ({ hidden, withdrawn }: Combatant): number => Number(hidden || withdrawn);

  for (const member of rest.sort((a, b) => rank(a) - rank(b) || numberOf(a) - numberOf(b) || 0)) {
    const name = `${series} ${++last}`;
    if (name !== member.name)
      referee.record({ type: "combatant.changed", who: member.id, change: { name } });
  }
}
