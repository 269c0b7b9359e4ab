import type { Id, Prompt } from "../../protocol/index.ts";
import type { Choice } from "../rules/choice.ts";
import { isProblem, Menu } from "../rules/menu.ts";
import type { Forecast, Input, Option, TargetInput } from "../rules/option.ts";
import type { Scene } from "../rules/scene.ts";
import { pose } from "../timing/posing.ts";

/** An answer tried out: why it is refused, or what it would come to. */
export interface Trial {
  readonly refusal?: string;
  readonly forecasts: readonly Forecast[];
}

export interface SurveyedInput {
  readonly field: Input;
  readonly targets?: readonly (Trial & { readonly id: Id })[];
  readonly options?: readonly SurveyedOption[];
}

/** An option tried with its defaults and on each target. It holds secrets, and serves every viewer. */
export interface SurveyedOption extends Trial {
  readonly option: Option;
  readonly mapped: boolean;
  readonly inputs: readonly SurveyedInput[];
}

export function forecastsOf(choice: Choice): readonly Forecast[] {
  const forecast = choice.option.forecast?.(choice) ?? [];
  return "label" in forecast ? [forecast] : forecast;
}

function trial(menu: Menu, option: Option, inputs?: Record<string, string>): Trial {
  const choice = menu.readInputs(option, inputs);
  return isProblem(choice)
    ? { refusal: choice.message, forecasts: [] }
    : { forecasts: forecastsOf(choice) };
}

/** In a crowd, targets are tried until this many will do. A preview tells of any other. */
const TARGETS_WITH_ODDS = 12;

function targetTrials(
  menu: Menu,
  option: Option,
  { name, among }: TargetInput<unknown>,
): SurveyedInput["targets"] {
  let wanted = option.unavailable ? 0 : TARGETS_WITH_ODDS;
  return among.map(({ id }) => {
    if (wanted === 0) return { id, refusal: undefined, forecasts: [] };
    const { refusal, forecasts } = trial(menu, option, { [name]: id });
    if (!refusal) wanted--;
    return { id, refusal, forecasts };
  });
}

function surveyOption(menu: Menu, option: Option): SurveyedOption {
  const inputs = (option.inputs ?? []).map((field): SurveyedInput => {
    if (field.kind === "target") return { field, targets: targetTrials(menu, option, field) };
    if (field.kind === "list")
      return { field, options: survey(new Menu(menu.fight, menu.chooser, field.options)) };
    return { field };
  });
  // The default target is the first that is allowed, and has just been tried.
  const targets = option.unavailable ? undefined : inputs.find((input) => input.targets)?.targets;
  const { refusal, forecasts } =
    targets?.find((target) => !target.refusal) ?? targets?.[0] ?? trial(menu, option);
  return { option, refusal, forecasts, inputs, mapped: !!menu.chooser?.position };
}

export function survey(menu: Menu): SurveyedOption[] {
  return menu.options.map(
    (option) =>
      menu.fight.scene.attempt(() => surveyOption(menu, option), undefined) ?? {
        option,
        refusal: "A rule failed",
        forecasts: [],
        inputs: [],
        mapped: false,
      },
  );
}

/** No options, if the question's own rule fails. */
export function surveyPrompt(
  scene: Scene,
  prompt: Pick<Prompt, "kind" | "who" | "args">,
): SurveyedOption[] {
  return scene.attempt(() => survey(pose(scene, prompt).menu), []);
}
