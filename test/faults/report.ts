import type { Bout } from "./bout.ts";
import { FAULTS } from "./faults.ts";

const FINDINGS_SHOWN = 10;

export function struckIn(bouts: readonly Bout[], name?: string): number {
  const tries = bouts.flatMap((bout) => bout.tries);
  return tries.filter(({ fault, struck }) => struck && fault.name === (name ?? fault.name)).length;
}

export function lineOf(bout: Bout): string {
  const { plan, confirmed, findings } = bout;
  const counts = `${struckIn([bout])} faults struck, ${confirmed} commands confirmed`;
  return [
    `${plan.setup.name}, seed ${plan.seed}: ${counts}, ${findings.length} findings`,
    ...findings.slice(0, FINDINGS_SHOWN).map(({ kind, detail }) => `  ${kind}: ${detail}`),
  ].join("\n");
}

/** Faults that struck, by kind and by set-up. */
export function tableOf(bouts: readonly Bout[]): string {
  const setups = [...new Set(bouts.map(({ plan }) => plan.setup.name))].sort();
  const columns = [
    ...setups.map((name) => bouts.filter(({ plan }) => plan.setup.name === name)),
    bouts,
  ];
  const row = (label: string, cells: readonly (string | number)[]) =>
    label.padEnd(30) + cells.map((cell) => String(cell).padStart(9)).join("");
  const counted = (label: string, count: (column: readonly Bout[]) => number) =>
    row(label, columns.map(count));
  const sum = (label: string, of: (bout: Bout) => number) =>
    counted(label, (column) => column.reduce((total, bout) => total + of(bout), 0));
  return [
    row("", [...setups, "all"]),
    ...FAULTS.map(({ name }) => counted(name, (column) => struckIn(column, name))),
    counted("faults that struck", (column) => struckIn(column)),
    sum("tries that missed", ({ tries }) => tries.filter(({ struck }) => !struck).length),
    sum("commands confirmed", ({ confirmed }) => confirmed),
    sum("findings", ({ findings }) => findings.length),
  ].join("\n");
}
