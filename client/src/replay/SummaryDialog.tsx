import type { Fortune, Summary } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { useTable } from "../connection/table-context.ts";
import { Dialog } from "../look/Dialog.tsx";
import type { Closable } from "../look/Dialogs.tsx";
import { Notice, Tag } from "../look/Notice.tsx";
import { useFetched } from "../table/useFetched.ts";
import { HealthChart } from "./HealthChart.tsx";
import "./summary.css";

const FIGURE = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });
const MARGIN = new Intl.NumberFormat(undefined, {
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

/** With no `as`, it tells as much as the viewer may know. */
export default function SummaryDialog({ as, onClose }: Closable & { as?: string }): ReactElement {
  const { view } = useTable();
  const eyes = as ?? (view.settings.openReplay ? "gm" : undefined);
  const summary = useFetched<Summary>(
    eyes ? `/summary?as=${eyes}` : "/summary",
    view.settings.openSheets,
  );

  return (
    <Dialog title="Summary" onClose={onClose}>
      {!summary && <p role="status">Adding it all up…</p>}
      {summary?.ok === false && <Notice tone="bad">{summary.problem.message}</Notice>}
      {summary?.ok && <Reckoned summary={summary.value} />}
    </Dialog>
  );
}

function Reckoned({ summary }: { summary: Summary }): ReactElement {
  const { rounds, combatants } = summary;
  if (rounds === 0) return <p className="muted">The fight has not begun.</p>;
  const secrets = combatants.some(({ dealt, took }) => dealt === undefined || took === undefined);
  return (
    <div className="stack">
      <table className="fortunes">
        <thead>
          <tr>
            <th scope="col">Who</th>
            <th scope="col">Dealt</th>
            <th scope="col">Took</th>
            <th scope="col">Luck</th>
          </tr>
        </thead>
        <tbody>
          {combatants.map(({ id, name, side, dealt, took, luck }) => (
            <tr key={id}>
              <th scope="row">
                {name} <small>{side}</small>
              </th>
              <td>{dealt === undefined ? "?" : FIGURE.format(dealt)}</td>
              <td>{took === undefined ? "?" : FIGURE.format(took)}</td>
              <td>{luck.rolls === 0 ? "–" : <Luck {...luck} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">
        Luck is how many more rolls succeeded than the odds promised.
        {secrets && " A ? stands for numbers that the GM has not opened."}
      </p>
      <HealthChart summary={summary} />
    </div>
  );
}

function Luck({ rolls, successes, expected }: Fortune["luck"]): ReactElement {
  const margin = successes - expected;
  return (
    <>
      <Tag tone={Math.abs(margin) < 0.5 ? undefined : margin > 0 ? "good" : "bad"}>
        {MARGIN.format(margin)}
      </Tag>{" "}
      <small>
        made {successes} of {rolls}, due {FIGURE.format(expected)}
      </small>
    </>
  );
}
