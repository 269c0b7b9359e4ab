import type { Estimate } from "./intervals.ts";
import type { Findings, Report } from "./report.ts";
import { GROUPS, type Group } from "./usage.ts";

export const CAVEAT =
  "This measures the automatic player, not people. It follows a few fixed tactics and never " +
  "plans, bluffs or talks its way out, so a real table may fare better or worse.";

export const SET_NAMES = ["A", "B"] as const;

export function whole(count: number): string {
  return count.toLocaleString("en");
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function signed(value: number): string {
  const size = Math.abs(value).toFixed(1);
  return Number(size) === 0 ? size : `${value < 0 ? "-" : "+"}${size}`;
}

export function rangeOf({ low, high }: Estimate): string {
  return `${(low * 100).toFixed(1)} to ${percent(high)}`;
}

function changeInWords({ value, low, high }: Estimate, scale: number, unit: string): string {
  const verdict = low > 0 || high < 0 ? "more than chance" : "could be chance";
  return `${signed(value * scale)} ${unit} (${signed(low * scale)} to ${signed(high * scale)}): ${verdict}`;
}

export function setsOf(report: Report): Findings[] {
  return report.versus ? [report, report.versus] : [report];
}

/** What going from the first set of options to the second does: a subject and its change. */
export function changesIn({ difference }: Report, roundWord: string): [string, string][] {
  if (!difference) return [];
  const { winRates, meanRounds } = difference;
  const changes = Object.entries(winRates).map(([side, change]): [string, string] => [
    `Wins for ${side}`,
    changeInWords(change, 100, "points"),
  ]);
  if (meanRounds) changes.push(["Length", changeInWords(meanRounds, 1, `${roundWord}s`)]);
  return changes;
}

/** The length that this share of the finished fights did not exceed. */
export function lengthAt({ lengths, finished }: Findings, share: number): number {
  let seen = 0;
  return 1 + lengths.findIndex((count) => (seen += count) >= Math.max(1, share * finished));
}

export function lengthInWords(findings: Findings, roundWord: string): string {
  if (findings.meanRounds === null) return "No fight finished.";
  const [half, most] = [lengthAt(findings, 0.5), lengthAt(findings, 0.9)];
  return `${findings.meanRounds.toFixed(1)} ${roundWord}s on average; half are over in ${half}, nine in ten in ${most}.`;
}

/** Whatever a reader must know before trusting the figures. */
export function warningsIn(report: Report, roundWord: string): string[] {
  return setsOf(report).flatMap(({ fights, finished, draws, faults }, index) => {
    const of = (count: number): string =>
      `${whole(count)} of ${whole(fights)} fights${report.versus ? ` under ${SET_NAMES[index]}` : ""}`;
    const cap = `the cap of ${report.maxRounds} ${roundWord}${report.maxRounds === 1 ? "" : "s"}`;
    return [
      finished < fights && `${of(fights - finished)} reached ${cap}, and count for nobody.`,
      draws > 0 && `${of(draws)} left nobody standing.`,
      faults.fights > 0 && `A rule failed in ${of(faults.fights)}: ${faults.first}`,
    ].filter((line) => line !== false);
  });
}

const GROUP_TITLES: Record<Group, string> = {
  action: "Actions chosen",
  declaration: "Declarations",
  reaction: "Reactions and other choices",
  attempt: "What was tried, and how often it worked",
};

export interface UseTable {
  title: string;
  /** Whether its rows say how often they worked. */
  judged: boolean;
  /** A cell for each set of options. */
  rows: { what: string; cells: { perFight: string; worked: string }[] }[];
}

function perFight(times: number, fights: number): string {
  if (times === 0) return "0";
  return times / fights < 0.005 ? "<0.01" : (times / fights).toFixed(2);
}

export function tablesOfUses(report: Report): UseTable[] {
  const sets = setsOf(report);
  return GROUPS.map((group): UseTable => {
    const all = sets.flatMap(({ uses }) => uses.filter((use) => use.group === group));
    const names = new Set(all.toSorted((a, b) => b.times - a.times).map(({ what }) => what));
    const rows = [...names].map((what) => ({
      what,
      cells: sets.map(({ uses, fights }) => {
        const { times = 0, worked = 0 } =
          uses.find((use) => use.group === group && use.what === what) ?? {};
        return { perFight: perFight(times, fights), worked: times ? percent(worked / times) : "-" };
      }),
    }));
    return { title: GROUP_TITLES[group], judged: group === "attempt", rows };
  }).filter(({ rows }) => rows.length > 0);
}
