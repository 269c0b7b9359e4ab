import { CAVEAT, whole, type Subject } from "@riposte/shared/lab";
import type { RulesetInfo } from "@riposte/shared/protocol";
import { useEffect, useRef, type ReactElement } from "react";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { ExperimentForm } from "./ExperimentForm.tsx";
import { Results } from "./Results.tsx";
import { SweepResults } from "./SweepResults.tsx";
import { useExperiment, type Progress } from "./useExperiment.ts";
import { useSubject, type FightSource } from "./useSubject.ts";
import "./lab.css";

/** The lab, for one fight. `source` must stay the same value between renders. */
export function Lab({
  source,
  games,
}: {
  source: FightSource;
  games: readonly RulesetInfo[];
}): ReactElement {
  const opened = useSubject(source);
  if (!opened) {
    return (
      <p className="muted" role="status">
        Reading the fight…
      </p>
    );
  }
  if ("problem" in opened) return <Notice tone="bad">{opened.problem}</Notice>;
  const game = games.find(({ id }) => id === opened.subject.ruleset);
  if (!game) return <Notice tone="bad">This server does not have that fight's game.</Notice>;
  return (
    <>
      {typeof source !== "string" && !opened.subject.present && (
        <p>
          <b>{opened.subject.name}</b> ({game.name}) will be played from its start.
        </p>
      )}
      <Experimenting subject={opened.subject} game={game} />
    </>
  );
}

function Experimenting({ subject, game }: { subject: Subject; game: RulesetInfo }): ReactElement {
  const { progress, start, stop } = useExperiment();
  const roundWord = game.words.round.toLowerCase();
  const report = progress?.report;
  const outcome = useRef<HTMLDivElement>(null);
  // Once as a run starts, and again when there are results: until then there is no room to scroll.
  const showing = progress && (report ? "results" : progress.state);
  useEffect(() => {
    if (showing) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [showing]);

  return (
    <div className="lab stack">
      <ExperimentForm subject={subject} game={game} onSubmit={start} />
      <Notice tone="brass">{CAVEAT}</Notice>
      <div ref={outcome} className="lab-outcome stack">
        {progress && <Meter progress={progress} onStop={stop} />}
        {report?.sweep && (
          <SweepResults report={report} sweep={report.sweep} roundWord={roundWord} />
        )}
        {report && !report.sweep && <Results report={report} roundWord={roundWord} />}
      </div>
    </div>
  );
}

function Meter({ progress, onStop }: { progress: Progress; onStop(): void }): ReactElement {
  const { state, fights, report, problem } = progress;
  const running = state === "running";
  const played = report?.fights ?? 0;
  const count = `${whole(played)} of ${whole(fights)} fights`;
  const each = (report?.versus ?? report?.sweep) ? " under each set of rules" : "";

  if (problem) return <Notice tone="bad">{problem}</Notice>;
  return (
    <div className="row lab-meter">
      <p role="status">
        {running && "Playing…"}
        {state === "done" && `Played ${count}${each}.`}
        {state === "stopped" && `Stopped after ${count}${each}.`}
      </p>
      {running && (
        <>
          <progress className="grow" aria-label="Fights played" value={played} max={fights} />
          <span className="muted small">{count}</span>
          <Button icon="close" onClick={onStop}>
            Stop
          </Button>
        </>
      )}
    </div>
  );
}
