import type { Cost } from "./rounds.ts";

export interface Aim {
  readonly measure: string;
  readonly aim: string;
  readonly figure: string;
  /** Null when the run was too small to say. */
  readonly met: boolean | null;
}

type Row = Record<string, string | number>;

/** What a part found. Its `figures` become keys of the JSON. */
export interface Findings {
  readonly figures: Record<string, unknown>;
  readonly aims: Aim[];
  readonly title: string;
  readonly rows: Row[];
}

/** Three digits, or all the whole ones. */
export const rounded = (value: number) =>
  Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));

export const shown = (value: number) =>
  rounded(value).toLocaleString("en", { maximumFractionDigits: 4 });

/** No aim if either side was left out of the run. */
export function ratioAim(
  measure: string,
  [most, mostShown = `${most}`]: [number, string?],
  unit: string,
  ours: number | undefined,
  theirs: number | undefined,
): Aim[] {
  if (ours === undefined || theirs === undefined) return [];
  const figure = `${(ours / theirs).toFixed(2)} × (${shown(ours)} against ${shown(theirs)} ${unit})`;
  return [{ measure, aim: `at most ${mostShown} ×`, figure, met: ours / theirs <= most }];
}

export function costColumns({ cpuUs, leastCpuUs, mostCpuUs, redisUs, perSecond }: Cost): Row {
  return {
    "CPU µs a command": cpuUs,
    "least to most": `${shown(leastCpuUs)}–${shown(mostCpuUs)}`,
    "Redis's part": redisUs,
    "commands a second": perSecond,
  };
}

function table(rows: Row[]) {
  const heads = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: Row[string] = "") => (typeof value === "number" ? shown(value) : value);
  const lines = [heads, ...rows.map((row) => heads.map((head) => cell(row[head])))];
  const widths = heads.map((_, at) => Math.max(3, ...lines.map((line) => line[at]!.length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((line) => `| ${line.map((text, at) => text.padEnd(widths[at]!)).join(" | ")} |`)
    .join("\n");
}

export function markdown(method: string, findings: Findings[]) {
  const aims = findings
    .flatMap(({ aims }) => aims)
    .map(({ met, ...aim }) => ({ ...aim, met: met === null ? "not judged" : met ? "yes" : "no" }));
  const sections = [{ title: "The aims", rows: aims }, ...findings]
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, rows }) => `### ${title}\n\n${table(rows)}`);
  return [method, ...sections].join("\n\n");
}

export function json(method: object, findings: Findings[]) {
  const figures = Object.assign({}, ...findings.map(({ figures }) => figures));
  return JSON.stringify(
    { ...method, ...figures, aims: findings.flatMap(({ aims }) => aims) },
    (_, value) => (typeof value === "number" ? rounded(value) : value),
    2,
  );
}
