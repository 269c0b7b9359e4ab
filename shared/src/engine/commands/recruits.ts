import {
  BOUNDS,
  explainIssues,
  problem,
  type besideSheet,
  type Combatant,
  type CombatantFields,
  type Fields,
  type FurtherPool,
  type Id,
  type Pool,
  type Problem,
  type Recruit,
} from "../../protocol/index.ts";
import { refuseAbilities } from "../abilities/check-record.ts";
import { vocabularyOf } from "../abilities/vocabulary.ts";
import { asStored } from "../dice/parse.ts";
import { recordOf, workedOf, type Figure } from "../rules/figure.ts";
import { isProblem } from "../rules/menu.ts";
import { checkSheet, startingPools } from "../rules/sheets.ts";
import { text } from "../rules/text.ts";
import type { Referee } from "../timing/referee.ts";
import { admit } from "../timing/turns.ts";
import { NO_SUCH_COMBATANT } from "./sender.ts";
import { renumber } from "../timing/series.ts";
import { refusePosition } from "./positions.ts";

export const PLAYERS_SIDE = "Players";
const FOES_SIDE = "Foes";

type Sheeted = Pick<CombatantFields, "sheet" | "assumed" | "pools">;

export function readSheet(
  { ruleset, scene }: Referee,
  name: string,
  given: Fields,
  further?: readonly FurtherPool[],
): Sheeted | Problem {
  const read = checkSheet(ruleset, given, scene.options);
  if (!read.ok) return problem("malformed", `${name}: ${explainIssues(read.problems)}`);
  return {
    sheet: read.sheet,
    assumed: read.assumed,
    pools: startingPools(ruleset, read.sheet, scene.options, further),
  };
}

/** Those of these fields that are given. */
export function besideSheetOf({
  traits,
  abilities,
  furtherPools,
  size,
  portrait,
}: Pick<Recruit, keyof typeof besideSheet>): Pick<Recruit, keyof typeof besideSheet> {
  return {
    ...(traits && { traits }),
    ...(abilities && { abilities }),
    ...(furtherPools && { furtherPools }),
    ...(size && { size }),
    ...(portrait !== undefined && { portrait }),
  };
}

/** A new sheet or further pools for a combatant. Each pool keeps what it has gained or lost in play. */
export function resheet(
  referee: Referee,
  who: Figure,
  given: Fields | undefined,
  further: readonly FurtherPool[] | undefined,
): Partial<Sheeted> | Problem {
  const { record, base, starts } = workedOf(who);
  if (!given && !further) return {};
  const read = given
    ? readSheet(referee, who.name, given, further ?? record.furtherPools)
    : { pools: startingPools(referee.ruleset, base, referee.scene.options, further) };
  if (isProblem(read)) return read;
  const inPlay = ({ key }: Pool): number =>
    who.pool(key) - (starts.find(([pool]) => pool.key === key)?.[0].value ?? 0);
  return {
    ...read,
    pools: read.pools.map((pool) => ({ ...pool, value: pool.value + inPlay(pool) })),
  };
}

function update(referee: Referee, id: string, recruit: Recruit): Problem | void {
  const { name, side, sheet, furtherPools } = recruit;
  const who = referee.scene.find(id);
  if (!who) return NO_SUCH_COMBATANT;
  const sheeted = resheet(referee, who, sheet, furtherPools);
  if (isProblem(sheeted)) return sheeted;
  const renamed = name !== who.name && name !== recordOf(who).series && { name, series: null };
  referee.record({
    type: "combatant.changed",
    who: id,
    change: { ...renamed, ...(side && { side }), ...besideSheetOf(recruit), ...sheeted },
  });
  referee.play.tell(text`${who}'s sheet is updated.`, "gm", "gm");
}

function enlistOne(referee: Referee, recruit: Recruit, inSeries: boolean): Id[] | Problem {
  const {
    name,
    count = 1,
    hidden = false,
    playable = false,
    automatic = false,
    pools: wounds = {},
  } = recruit;
  const read =
    refusePosition(referee, recruit.position, recruit.size) ??
    asStored(recruit.stored ?? false, () =>
      readSheet(referee, name, recruit.sheet ?? {}, recruit.furtherPools),
    );
  if (isProblem(read)) return read;
  const stray = Object.keys(wounds).find((key) => !read.pools.some((pool) => pool.key === key));
  if (stray) return problem("malformed", `${name} has no pool "${stray}"`);

  const fields: CombatantFields = {
    ...read,
    ...besideSheetOf(recruit),
    name,
    series: inSeries ? name : null,
    side: recruit.side ?? (playable ? PLAYERS_SIDE : FOES_SIDE),
    pools: read.pools.map((pool) => ({
      ...pool,
      value: Object.hasOwn(wounds, pool.key) ? (wounds[pool.key] ?? 0) : pool.value,
    })),
    position: null,
    initiative: null,
    tiebreak: 0,
    hidden,
    open: false,
    playable,
    withdrawn: false,
    automatic,
    typedDice: false,
    orders: {},
  };
  const ids = Array.from({ length: count }, () => referee.id());
  for (const [index, id] of ids.entries()) {
    const position = (index === 0 && recruit.position) || null;
    const combatant: Combatant = { id, ...fields, position, conditions: [] };
    referee.record({ type: "combatant.added", combatant });
  }

  return ids;
}

/** Returns the ids of those who are new. */
export function enlist(referee: Referee, recruits: readonly Recruit[]): Id[] | Problem {
  if (recruits.reduce((sum, { count = 1 }) => sum + count, 0) > BOUNDS.combatantsInCommand) {
    return problem(
      "too-large",
      `At most ${BOUNDS.combatantsInCommand} combatants can be added at once`,
    );
  }
  const bytes = recruits.reduce(
    (sum, { count = 1, sheet, abilities, portrait }) =>
      sum + count * JSON.stringify([sheet, abilities, portrait]).length,
    0,
  );
  if (bytes > BOUNDS.sheetBytesInCommand) {
    const most = BOUNDS.sheetBytesInCommand / 1e6;
    return problem(
      "too-large",
      `Those sheets come to over ${most} MB, counting every copy. Add fewer at once, or shorten their notes`,
    );
  }

  const counts = new Map(referee.state.combatants.map(({ series }) => [series, 1]));
  for (const { name, count = 1, replaces } of recruits)
    if (!replaces) counts.set(name, (counts.get(name) ?? 0) + count);
  const joined: Id[] = [];
  const series = new Set<string>();
  for (const recruit of recruits) {
    const refusal = refuseAbilities(recruit.abilities, vocabularyOf(referee.ruleset));
    if (refusal) return { ...refusal, message: `${recruit.name}: ${refusal.message}` };
    const inSeries = !recruit.replaces && (counts.get(recruit.name) ?? 0) > 1;
    const ids = recruit.replaces
      ? update(referee, recruit.replaces, recruit)
      : enlistOne(referee, recruit, inSeries);
    if (isProblem(ids)) return ids;
    joined.push(...(ids ?? []));
    if (inSeries) series.add(recruit.name);
  }
  for (const name of series) renumber(referee, name, joined);

  const { play, timing } = referee;
  if (timing.status !== "setup") {
    for (const id of joined) play.tell(text`${play.figure(id)} joins the fight.`, "all", "gm");
    admit(referee, joined);
  }
  referee.settle();
  return joined;
}
