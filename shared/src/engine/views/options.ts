import type {
  ForecastView,
  InputView,
  OptionView,
  Prompt,
  PromptView,
  TargetView,
} from "../../protocol/index.ts";
import type { Choice } from "../rules/choice.ts";
import { isProblem, Menu } from "../rules/menu.ts";
import { usualChoice, type Input, type Option, type TargetInput } from "../rules/option.ts";
import type { Scene } from "../rules/scene.ts";
import { pose } from "../timing/posing.ts";
import type { Lens } from "./lens.ts";

export function forecastViews(lens: Lens, choice: Choice): ForecastView[] {
  return [choice.option.forecast?.(choice) ?? []].flat().map(({ label, number, chance, terms }) => {
    const { shown, whole } = lens.terms(terms);
    const view: ForecastView = { label: lens.read(label), terms: shown };
    if (whole && number !== undefined) view.number = number;
    if (whole && chance !== undefined) view.chance = Math.round(chance * 1e4) / 1e4;
    return view;
  });
}

function targetViews(
  lens: Lens,
  menu: Menu,
  option: Option,
  { name, among }: TargetInput<unknown>,
): TargetView[] {
  return among
    .filter(({ id }) => lens.sees(id))
    .map(({ id }) => {
      if (option.unavailable) return { id };
      const choice = menu.readInputs(option, { [name]: id });
      if (isProblem(choice)) return { id, unavailable: choice.message };
      const [forecast] = forecastViews(lens, choice);
      // The terms would be the same few for every target. A preview gives them for the chosen one.
      return forecast ? { id, forecast: { ...forecast, terms: [] } } : { id };
    });
}

function inputView(lens: Lens, menu: Menu, option: Option, field: Input): InputView {
  const named = { name: field.name, label: field.label, ...(field.rare && { rare: true }) };
  switch (field.kind) {
    case "target": {
      const targets = targetViews(lens, menu, option, field);
      const usual = targets.find(({ unavailable }) => !unavailable);
      return { ...named, kind: "target", targets, ...(usual && { default: usual.id }) };
    }
    case "select": {
      const choices = field.choices.map(({ value, label, unavailable }) => ({
        value,
        label,
        ...(unavailable && { unavailable }),
      }));
      return { ...named, kind: "select", choices, default: usualChoice(field)?.value ?? "" };
    }
    case "move": {
      const stops = (field.stops ?? []).map(({ q, r }) => ({ q, r }));
      return {
        ...named,
        kind: "move",
        max: field.max,
        mapped: !!menu.chooser?.position,
        stops,
        share: !!field.share,
      };
    }
    case "list": {
      const options = optionViews(lens, new Menu(menu.fight, menu.chooser, field.options));
      return { ...named, kind: "list", min: field.min, max: field.max, options } as InputView;
    }
    case "number":
      return { ...named, kind: "number", min: field.min, max: field.max, default: field.default };
    case "flag":
      return { ...named, kind: "flag", default: field.default };
    case "text":
      return { ...named, kind: "text", default: field.default };
    case "faces":
      return { ...named, kind: "faces", sides: [...field.sides] };
  }
}

function optionView(lens: Lens, menu: Menu, option: Option): OptionView {
  const { id, label, rule, cost, hint, rare } = option;
  const usual = menu.readInputs(option);
  const view: OptionView = {
    id,
    label,
    forecast: isProblem(usual) ? [] : forecastViews(lens, usual),
    inputs: (option.inputs ?? []).map((field) => inputView(lens, menu, option, field)),
  };
  if (rule) view.rule = rule;
  if (cost) view.cost = cost;
  if (hint) view.hint = hint;
  if (rare) view.rare = true;
  if (isProblem(usual)) view.unavailable = usual.message;
  return view;
}

export function optionViews(lens: Lens, menu: Menu): OptionView[] {
  return menu.options.map(
    (option) =>
      menu.fight.scene.attempt(() => optionView(lens, menu, option), undefined) ?? {
        id: option.id,
        label: option.label,
        unavailable: "A rule failed",
        forecast: [],
        inputs: [],
      },
  );
}

export function promptView(scene: Scene, lens: Lens, prompt: Prompt): PromptView {
  const { id, kind, role, who: combatant } = prompt;
  const failed = {
    title: "A rule failed. The GM can abandon the action.",
    options: [],
    default: "",
  };
  const posed = scene.attempt(() => {
    const posed = pose(scene, prompt);
    return {
      title: lens.read(posed.title()),
      options: optionViews(lens, posed.menu),
      default: posed.menu.fallback().id,
    };
  }, failed);
  return { id, kind, role, combatant, ...posed };
}
