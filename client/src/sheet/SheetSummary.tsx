import type { CombatantView, Fields, Stat } from "@riposte/shared/protocol";
import { fieldsOf, linesOf, valueAt, type Shape } from "@riposte/shared/roster";
import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { classes } from "../look/classes.ts";
import "./sheet.css";

export function SheetSummary({ combatant }: { combatant: CombatantView }): ReactElement {
  if (!combatant.numbers) return <p className="muted">This sheet is not open to you.</p>;
  const { sheet, assumed, derived } = combatant.numbers;
  return (
    <div className="stack">
      <Stats stats={derived} />
      <SheetValues sheet={sheet} assumed={assumed} />
    </div>
  );
}

export function Stats({ stats }: { stats: readonly Stat[] }): ReactElement {
  return (
    <dl className="sheet-stats">
      {stats.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface SheetValuesProps {
  sheet: Fields;
  assumed?: readonly string[];
}

/** What a sheet was given, and the defaults of its short form, marked as such. */
export function SheetValues({ sheet, assumed = [] }: SheetValuesProps): ReactElement {
  const rows = fieldsOf(useTable().ruleset.sheet)
    .map((shape) => ({
      shape,
      lines: linesOf(shape, valueAt(sheet, [shape.key])),
      defaulted: assumed.includes(shape.key),
    }))
    .filter(({ shape, lines, defaulted }) => lines.length > 0 && (shape.short || !defaulted));
  return (
    <dl className="sheet-values">
      {rows.map(({ shape, lines, defaulted }) => (
        <div
          key={shape.key}
          className={classes(isNested(shape) && "sheet-line", defaulted && "sheet-default")}
        >
          <dt>{shape.title}</dt>
          {lines.map((line, index) => (
            <dd key={index}>
              {isNested(shape) ? <Item line={line} /> : line}
              {defaulted && <small> (default)</small>}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

/** "Sword (Damage 3)": the name leads, and its details stand back. */
function Item({ line }: { line: string }): ReactElement {
  const [, name, details] = /^(.+?) (\(.*\))$/.exec(line) ?? [];
  if (!name) return <b>{line}</b>;
  return (
    <>
      <b>{name}</b> <span className="muted">{details}</span>
    </>
  );
}

function isNested({ kind }: Shape): boolean {
  return kind === "group" || kind === "list";
}
