import type { ForecastView, InputView, OptionView, TargetView } from "../../protocol/index.ts";
import { usualChoice, type Forecast } from "../rules/option.ts";
import type { Lens } from "./lens.ts";
import type { SurveyedInput, SurveyedOption } from "./survey.ts";

export function forecastView(
  lens: Lens,
  { label, number, chance, terms }: Forecast,
  explained = true,
): ForecastView {
  const view: ForecastView = { label: lens.read(label), terms: explained ? lens.terms(terms) : [] };
  if (!lens.knowsAll(terms)) return view;
  if (number !== undefined) view.number = number;
  if (chance !== undefined) view.chance = Math.round(chance * 1e4) / 1e4;
  return view;
}

function targetViews(lens: Lens, { targets = [] }: SurveyedInput): TargetView[] {
  return targets
    .filter(({ id }) => lens.sees(id))
    .map(({ id, refusal, forecasts: [forecast] }) => {
      if (refusal) return { id, unavailable: refusal };
      // The terms would be the same few for every target. A preview gives them for the chosen one.
      return forecast ? { id, forecast: forecastView(lens, forecast, false) } : { id };
    });
}

function inputView(lens: Lens, surveyed: SurveyedInput, mapped: boolean): InputView {
  const { field } = surveyed;
  const { name, label, rare } = field;
  switch (field.kind) {
    case "target": {
      const targets = targetViews(lens, surveyed);
      return {
        kind: "target",
        name,
        label,
        rare,
        targets,
        default: targets.find(({ unavailable }) => !unavailable)?.id,
      };
    }
    case "select": {
      const choices = field.choices.map(({ value, label, unavailable }) => ({
        value,
        label,
        unavailable,
      }));
      return {
        kind: "select",
        name,
        label,
        rare,
        choices,
        default: usualChoice(field)?.value ?? "",
      };
    }
    case "move": {
      const stops = (field.stops ?? []).map(({ q, r }) => ({ q, r }));
      return {
        kind: "move",
        name,
        label,
        rare,
        max: field.max,
        mapped,
        stops,
        share: !!field.share,
      };
    }
    case "list": {
      const options = optionViews(lens, surveyed.options ?? []);
      return {
        kind: "list",
        name,
        label,
        rare,
        min: field.min,
        max: field.max,
        options,
      } as InputView;
    }
    case "number":
      return {
        kind: "number",
        name,
        label,
        rare,
        min: field.min,
        max: field.max,
        default: field.default,
      };
    case "flag":
      return { kind: "flag", name, label, rare, default: field.default };
    case "text":
      return { kind: "text", name, label, rare, default: field.default };
    case "faces":
      return { kind: "faces", name, label, rare, sides: [...field.sides] };
  }
}

function optionView(
  lens: Lens,
  { option, refusal, forecasts, inputs, mapped }: SurveyedOption,
): OptionView {
  const { id, label, rule, cost, hint, rare } = option;
  const mendable =
    !!refusal && !option.unavailable && inputs.some(({ field }) => field.kind !== "target");
  return {
    id,
    label,
    rule,
    cost,
    hint,
    rare: rare || undefined,
    unavailable: refusal,
    adjustable: (mendable && inputs.every(({ targets }) => targets?.length !== 0)) || undefined,
    forecast: forecasts.map((forecast) => forecastView(lens, forecast)),
    inputs: inputs.map((input) => inputView(lens, input, mapped)),
  };
}

export function optionViews(lens: Lens, options: readonly SurveyedOption[]): OptionView[] {
  return options.map((option) => optionView(lens, option));
}
