import { percent, SET_NAMES, type Estimate } from "@riposte/shared/lab";
import type { ReactElement } from "react";
import { classes } from "../ui/classes.ts";

interface BarRow {
  name: string;
  colour: string;
  /** One for each set of rules. */
  bars: { share: number; interval?: Estimate; note?: string }[];
}

/** The second set is hatched, so that colour is left to tell the sides apart. */
export function fillOf(set: number): string {
  return classes("lab-fill", set > 0 && "hatched");
}

export function Swatch({ set }: { set: number }): ReactElement {
  return (
    <>
      <span className={classes(fillOf(set), "lab-swatch")} /> <b>{SET_NAMES[set]}</b>
    </>
  );
}

/** Shares from 0 to 1. Every figure is also written out. */
export function Bars({ rows }: { rows: readonly BarRow[] }): ReactElement {
  return (
    <ul className="lab-bars">
      {rows.map(({ name, colour, bars }, row) => (
        <li key={row}>
          <b>{name}</b>
          {bars.map(({ share, interval, note }, set) => (
            <div key={set} className="lab-bar">
              <span className="muted small">{bars.length > 1 && `${SET_NAMES[set]} `}</span>
              <span className="lab-track">
                <span className={fillOf(set)} style={{ width: percent(share), color: colour }} />
                {interval && (
                  <span
                    className="lab-whisker"
                    style={{ left: percent(interval.low), right: percent(1 - interval.high) }}
                  />
                )}
              </span>
              <span className="lab-share">{percent(share)} </span>
              <span className="muted small">{note && `${note} `}</span>
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}
