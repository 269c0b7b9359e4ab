import type { ForecastView, InputView, OptionView, TargetView } from "../../protocol/index.ts";
import type { Forecast } from "../rules/option.ts";
import type { Lens } from "./lens.ts";
import { NONE, orNone } from "./none.ts";
import type { SurveyedInput, SurveyedOption, TargetTrial } from "./survey.ts";

export function forecastView(
  lens: Lens,
  { label, number, chance, terms }: Forecast,
  explained = true,
): ForecastView {
  const known = lens.knowsAll(terms);
  return {
    label: lens.read(label),
    terms: explained ? orNone(lens.terms(terms)) : NONE,
    number: known ? number : undefined,
    chance: known && chance !== undefined ? Math.round(chance * 1e4) / 1e4 : undefined,
  };
}

function targetView(lens: Lens, { id, refusal, forecasts: [forecast] }: TargetTrial): TargetView {
  if (refusal) return { id, unavailable: refusal };
  // The terms would be the same few for every target. A preview gives them for the chosen one.
  return forecast ? { id, forecast: forecastView(lens, forecast, false) } : { id };
}

function inputView(lens: Lens, surveyed: SurveyedInput): InputView {
  if (surveyed.kind === "plain") return surveyed.view;
  const { name, label, rare } = surveyed.field;
  if (surveyed.kind === "list") {
    const { min, max } = surveyed.field;
    const options = optionViews(lens, surveyed.options);
    return { kind: "list", name, label, rare, min, max, options } as InputView;
  }
  const targets = surveyed.targets
    .filter(({ id }) => lens.sees(id))
    .map((target) => targetView(lens, target));
  const usual = targets.find(({ unavailable }) => !unavailable)?.id;
  return { kind: "target", name, label, rare, targets, default: usual };
}

function isAdjustable({ option, refusal, inputs }: SurveyedOption): boolean {
  if (!refusal || option.unavailable) return false;
  const aimed = inputs.filter((input) => input.kind === "target");
  return aimed.length < inputs.length && aimed.every(({ targets }) => targets.length > 0);
}

function optionView(lens: Lens, surveyed: SurveyedOption): OptionView {
  if (surveyed.sameForAll) return surveyed.sameForAll;
  const { option, refusal, forecasts, inputs } = surveyed;
  const { id, label, rule, cost, hint, rare } = option;
  const view: OptionView = {
    id,
    label,
    rule,
    cost,
    hint,
    rare: rare || undefined,
    unavailable: refusal,
    adjustable: isAdjustable(surveyed) || undefined,
    forecast: orNone(forecasts.map((forecast) => forecastView(lens, forecast))),
    inputs: orNone(inputs.map((input) => inputView(lens, input))),
  };
  if (forecasts.length === 0 && inputs.every(({ kind }) => kind === "plain"))
    surveyed.sameForAll = view;
  return view;
}

export function optionViews(lens: Lens, options: readonly SurveyedOption[]): OptionView[] {
  return options.map((option) => optionView(lens, option));
}
