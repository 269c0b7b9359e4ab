import { ROUND_CAP } from "@riposte/shared/host";
import { wholeSet } from "@riposte/shared/house-rules";
import type { Experiment, Subject } from "@riposte/shared/lab";
import type { Fields, RulesetInfo } from "@riposte/shared/protocol";

import { useState, type ReactElement } from "react";
import { OptionFields } from "../house-rules/RuleOptions.tsx";
import { Button } from "../ui/Button.tsx";
import { Check } from "../ui/Field.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { messageOf } from "./lab-worker.ts";
import { firstSweep, SweepFields, sweepOf, type SweepDraft } from "./SweepFields.tsx";

/** More would make the plots slow to redraw. The command line goes further. */
const MOST_FIGHTS = 100_000;

interface ExperimentFormProps {
  subject: Subject;
  game: RulesetInfo;
  onSubmit(experiment: Experiment, fights: number): void;
}

export function ExperimentForm({ subject, game, onSubmit }: ExperimentFormProps): ReactElement {
  const { ruleset, beginning, present } = subject;
  const [from, setFrom] = useState<"present" | "beginning">("present");
  const [fights, setFights] = useState("500");
  const [seed, setSeed] = useState("1");
  const [options, setOptions] = useState(subject.options);
  const [versus, setVersus] = useState<Fields>();
  const [sweep, setSweep] = useState<SweepDraft>();
  const [problem, setProblem] = useState<string>();

  function submit(): void {
    try {
      const experiment = {
        ruleset,
        startingPoint: subject[from] ?? beginning,
        options: wholeSet(game, options),
        versus: versus && wholeSet(game, versus),
        sweep: versus && sweep && sweepOf(sweep),
        seed: Number(seed),
        maxRounds: ROUND_CAP,
      };
      setProblem(undefined);
      onSubmit(experiment, Number(fights));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const optionSet = (legend: string, value: Fields, set: (value: Fields) => void): ReactElement => (
    <fieldset>
      <legend className="eyebrow">{legend}</legend>
      <OptionFields game={game} options={value} onChange={set} />
    </fieldset>
  );
  const whole = { type: "number", inputMode: "numeric", required: true } as const;

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <details>
        <summary>Change or compare house rules</summary>
        <div className="stack">
          <Check
            label="Compare two sets of rules"
            checked={versus !== undefined}
            onChange={(compare) => setVersus(compare ? options : undefined)}
          />
          <div className="lab-grid">
            {optionSet(versus ? "Options A" : "Options", options, setOptions)}
            {versus && optionSet("Options B", versus, setVersus)}
          </div>
          {versus && firstSweep(game) && (
            <Check
              label="Sweep one number of B, to find where it matches A"
              checked={sweep !== undefined}
              onChange={(on) => setSweep(on ? firstSweep(game) : undefined)}
            />
          )}
          {versus && sweep && <SweepFields game={game} draft={sweep} onChange={setSweep} />}
        </div>
      </details>
      <div className="row bottom lab-controls">
        {present && (
          <Select
            label="Play from"
            value={from}
            choices={[
              { id: "present", label: `Where it stands (${game.words.round} ${present.round})` },
              { id: "beginning", label: "The start" },
            ]}
            onChange={(id) => setFrom(id)}
          />
        )}
        <TextField
          {...whole}
          label="Fights"
          min={1}
          max={MOST_FIGHTS}
          value={fights}
          onChange={setFights}
        />
        <TextField
          {...whole}
          label="Seed"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          value={seed}
          onChange={setSeed}
        />
        <Button type="submit" tone="primary" icon="play">
          Play the fights
        </Button>
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </form>
  );
}
