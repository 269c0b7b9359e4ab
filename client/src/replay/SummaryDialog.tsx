import type { CombatantSummary, Summary } from "@riposte/shared/protocol";
import type { ReactElement } from "react";
import { isGm } from "../encounter/combatants.ts";
import { useCommand, useEncounter, useFetched } from "../encounter/context.ts";
import { sideColour } from "../encounter/sides.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { Closable } from "../ui/Dialogs.tsx";
import { Check } from "../ui/Field.tsx";
import { Notice, Tag } from "../ui/Notice.tsx";
import { HealthChart } from "./HealthChart.tsx";
import "./summary.css";

const FIGURE = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });
const MARGIN = new Intl.NumberFormat(undefined, {
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

/** With no `as`, it tells as much as the viewer may know. */
export default function SummaryDialog({ as, onClose }: Closable & { as?: string }): ReactElement {
  const { view } = useEncounter();
  const viewer = as ?? (view.settings.openReplay ? "gm" : undefined);
  const summary = useFetched<Summary>(
    viewer ? `/summary?as=${viewer}` : "/summary",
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
  const { view } = useEncounter();
  const { rounds, combatants } = summary;
  if (rounds === 0) return <p className="muted">The fight has not begun.</p>;
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const secrets = combatants.some(({ dealt, took }) => dealt === undefined || took === undefined);
  return (
    <div className="stack">
      <table className="summary-table">
        <thead>
          <tr>
            <th scope="col">Who</th>
            <th scope="col">Dealt</th>
            <th scope="col">Took</th>
            <th scope="col">Luck</th>
          </tr>
        </thead>
        {sides.map((side) => (
          <tbody key={side}>
            <tr>
              <th
                scope="rowgroup"
                colSpan={4}
                className="eyebrow"
                style={{ color: sideColour(view.combatants, side) }}
              >
                {side}
              </th>
            </tr>
            {combatants
              .filter((summary) => summary.side === side)
              .map(({ id, name, dealt, took, luck }) => (
                <tr key={id}>
                  <th scope="row">{name}</th>
                  <Harm points={dealt} />
                  <Harm points={took} />
                  <td>{luck.rolls === 0 ? "–" : <Luck {...luck} />}</td>
                </tr>
              ))}
          </tbody>
        ))}
      </table>
      {secrets && (
        <p className="muted small">
          A total of the harm done to a foe could tell how much it can take, so it is secret until
          the GM opens the foes’ numbers.
        </p>
      )}
      <p className="muted small">Luck is how many more rolls succeeded than the odds promised.</p>
      <OpenNumbers />
      <HealthChart summary={summary} />
    </div>
  );
}

function Harm({ points }: { points: number | undefined }): ReactElement {
  return <td>{points === undefined ? <small>secret</small> : FIGURE.format(points)}</td>;
}

/** Once the fight is over, the GM has little reason to keep them. */
function OpenNumbers(): ReactElement | null {
  const { view, readOnly } = useEncounter();
  const command = useCommand();
  if (!isGm(view) || readOnly || view.status !== "ended") return null;
  return (
    <Check
      label="Players see the foes’ numbers"
      hint="It opens the sheet of every foe in sight, and fills in the players’ summary."
      checked={view.settings.openSheets}
      onChange={(openSheets) => command({ type: "settings", settings: { openSheets } })}
    />
  );
}

function Luck({ rolls, successes, expected }: CombatantSummary["luck"]): ReactElement {
  const margin = successes - expected;
  return (
    <>
      <Tag tone={Math.abs(margin) < 0.5 ? undefined : margin > 0 ? "good" : "bad"}>
        {MARGIN.format(margin)}
      </Tag>{" "}
      <small>
        {successes} of {rolls}, expected {FIGURE.format(expected)}
      </small>
    </>
  );
}
