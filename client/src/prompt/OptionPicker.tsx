import { gridOf } from "@riposte/shared/board";
import { isOneTap, type Answer, type OptionView, type Problem } from "@riposte/shared/protocol";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { readStored, writeStored } from "../browser/storage.ts";
import { isGm, nameOf } from "../encounter/combatants.ts";
import { useEncounter } from "../encounter/context.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { toast } from "../ui/Toasts.tsx";
import { numberKeys, useKeys } from "../ui/useKeys.ts";
import { describeAnswer, inputOf, repeatable, type Question } from "./answers.ts";
import { OptionButton } from "./OptionButton.tsx";
import { OptionForm } from "./OptionForm.tsx";
import { usePreview } from "../encounter/usePreview.ts";
import { useForm } from "./useForm.ts";
import { useOptions } from "./useOptions.tsx";
import "./prompt.css";

/** Half-filled forms, which outlive an interruption by another prompt. */
const unfinished = new Map<string, Answer | undefined>();

/** Someone who rolls real dice has them in hand, and goes straight to typing. */
function diceForm(options: readonly OptionView[]): Answer | undefined {
  const typing = options.find((option) => inputOf(option, "faces"));
  return typing && { option: typing.id };
}

interface OptionPickerProps {
  question: Question;
  /** With this, its only option was picked elsewhere, and its form leads back there. */
  onLeave?(): void;
}

export function OptionPicker({ question, onLeave }: OptionPickerProps): ReactElement {
  const { id, view, readOnly } = useEncounter();
  const { takesTurn } = question;
  const [unfolded, setUnfolded] = useState(false);
  const deferred = unfolded && !!question.folded;
  const { options, meanwhile } = useOptions(
    { options: [...question.options], deferred },
    question.folded?.of,
  );
  const memory = `last.${id}.${question.actor}.${question.topic}`;
  const moment = `${memory}.${question.occasion}`;
  // What this tab last did, or left half done, has no place in a replay or in another's view.
  const [last] = useState(() =>
    readOnly ? undefined : readStored<Answer>(memory, "sessionStorage"),
  );
  const [form, setForm] = useState(
    () => (readOnly ? undefined : unfinished.get(moment)) ?? diceForm(options),
  );
  /** An option that has been opened, and not yet changed. */
  const [openedId, setOpenedId] = useState<string>();
  const [refused, setRefused] = useState<{ answer: Answer; problem: Problem }>();
  const [busy, setBusy] = useState(false);
  const shown = useRef(false);

  useEffect(() => {
    shown.current = true;
    return () => {
      shown.current = false;
    };
  }, []);
  // A refusal is about the fight as it stood.
  useEffect(() => setRefused(undefined), [view.paused, view.combatants]);

  function edit(answer: Answer | undefined): void {
    unfinished.set(moment, answer);
    setForm(answer);
    setOpenedId(undefined);
    setRefused(undefined);
  }

  async function give(answer: Answer, force = false): Promise<void> {
    if (busy || readOnly) return;
    setBusy(true);
    // The next prompt is drawn before the confirmation is heard, and must find these up to date.
    unfinished.delete(moment);
    writeStored(memory, answer, "sessionStorage");
    const problem = await question.answer(answer, force);
    setBusy(false);
    if (!problem) edit(undefined);
    else if (shown.current && problem.code !== "stale") setRefused({ answer, problem });
    else {
      const label = options.find((option) => option.id === answer.option)?.label;
      toast(`“${label}” came too late, and was not used: the fight had moved on.`, "bad");
    }
  }

  const open = (option: OptionView): void =>
    option.form ? setOpenedId(option.id) : edit(repeatable(last, option));
  const take = (option: OptionView, force = false): unknown =>
    isOneTap(option, takesTurn) ? give({ option: option.id }, force) : open(option);

  const common = options.filter(({ rare, unavailable }) => !rare && !unavailable);
  const folded = options.filter((option) => !common.includes(option));
  const [sole] = onLeave
    ? options
    : common.filter((option) => options.length === 1 && !isOneTap(option, takesTurn));
  const again = common.find(
    (option) => option.id === last?.option && takesTurn && !isOneTap(option, takesTurn),
  );
  const repeated = useForm(question, options, again?.id).option;
  const wanted = openedId ?? form?.option ?? sole?.id;
  const asked = useForm(question, options, wanted === again?.id ? undefined : wanted);
  const opened = wanted !== undefined && wanted === again?.id ? repeated : asked.option;
  const answer = opened && (form?.option === opened.id ? form : repeatable(last, opened));
  const foldedCount =
    deferred && !meanwhile ? folded.length : (question.folded?.count ?? folded.length);

  // While a form is on its way, a number would be meant for its targets.
  useKeys(
    opened || (openedId && !asked.problem)
      ? {}
      : { ...numberKeys(common, take), r: repeated && (() => give(repeatable(last, repeated))) },
  );
  useEffect(() => {
    if (openedId && answer) unfinished.set(moment, answer);
  });

  if (answer && opened) {
    return (
      <OptionForm
        question={question}
        option={opened}
        answer={answer}
        problem={refused?.problem}
        onChange={edit}
        onBack={sole ? onLeave : () => edit(undefined)}
        onGive={give}
      />
    );
  }

  const button = (option: OptionView, index?: number): ReactElement => (
    <OptionButton
      key={option.id}
      option={option}
      hotkey={index !== undefined && index < 9 ? String(index + 1) : undefined}
      leadsOn={!isOneTap(option, takesTurn)}
      onTake={(force) => take(option, force)}
      onOpen={() => open(option)}
    />
  );
  return (
    <fieldset className="option-picker" disabled={readOnly} aria-busy={busy}>
      {again && <Again question={question} option={repeated ?? again} last={last} onGive={give} />}
      <div className="options">{common.map(button)}</div>
      {foldedCount > 0 && (
        <details
          open={common.length === 0 || unfolded}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
        >
          <summary>More options ({foldedCount})</summary>
          {meanwhile ?? <div className="options">{folded.map((option) => button(option))}</div>}
        </details>
      )}
      {openedId && asked.problem && <Notice tone="bad">{asked.problem.message}</Notice>}
      {refused && (
        <Notice tone="bad">
          <span className="grow">{refused.problem.message}</span>
          {isGm(view) && refused.problem.code === "illegal" && (
            <Button small onClick={() => give(refused.answer, true)}>
              Allow anyway
            </Button>
          )}
        </Notice>
      )}
    </fieldset>
  );
}

interface AgainProps {
  question: Question;
  option: OptionView;
  last: Answer | undefined;
  onGive(answer: Answer): unknown;
}

/** It keeps its place from the first, and can be taken once the option's inputs have come. */
function Again({ question, option, last, onGive }: AgainProps): ReactElement {
  const { view } = useEncounter();
  const answer = repeatable(last, option);
  const preview = usePreview(option.form ? undefined : { ...question.previewAs, ...answer });
  const label = `Again: ${describeAnswer(answer, [option], (id) => nameOf(view, id), gridOf(view.board))}`;
  const shown = {
    id: option.id,
    label,
    ability: option.ability,
    cost: preview?.refusal ?? option.cost,
    forecast: preview?.forecast ?? [],
    inputs: [],
  };
  return (
    <fieldset className="again" disabled={!!option.form}>
      <OptionButton option={shown} hotkey="R" onTake={() => onGive(answer)} />
    </fieldset>
  );
}
