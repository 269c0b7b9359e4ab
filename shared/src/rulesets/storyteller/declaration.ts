import { listed, type Text } from "../../engine/index.ts";
import { turnDesperate } from "./abort.ts";
import { cannotQuicken, hasCelerity, quicken, QUICKEN } from "./celerity.ts";
import { guarding, THIS_TURN } from "./conditions.ts";
import { deedsOf } from "./deeds.ts";
import { diceLost, isDefence, SPLIT } from "./plan.ts";
import type { Choice, Fight, Figure, Option, Play } from "./sheet.ts";
import { isAllDefence, splitOption, splittable } from "./split.ts";

const DEFEND: Option = {
  id: "defend",
  label: "Only defend",
  rule: "st.desperate",
  hint: "Meet every attack: the first with a full pool, and each later one with a die fewer.",
  fallback: true,
};

function withCelerity(who: Figure, option: Option): Option {
  return {
    ...option,
    inputs: [...(option.inputs ?? []), QUICKEN],
    check: (choice) =>
      (choice.flag("celerity") ? cannotQuicken(who) : undefined) ?? option.check?.(choice),
  };
}

export function declarations(fight: Fight, who: Figure): Option[] {
  const deeds = deedsOf(fight, who);
  const options = [
    ...deeds.map((deed) => deed.declaration(false)),
    splitOption(fight, who, deeds),
    DEFEND,
  ];
  return hasCelerity(who) ? options.map((option) => withCelerity(who, option)) : options;
}

export function declare(play: Play, who: Figure, choice: Choice): Text | string {
  if (choice.flag("celerity")) quicken(play, who);
  const steps = choice.id === SPLIT ? choice.list("actions") : [choice];
  if (choice.id === DEFEND.id || isAllDefence(steps)) {
    turnDesperate(play, who);
    return "a desperate defence";
  }

  const guards = steps.flatMap(({ id }, index) =>
    isDefence(id) ? [{ defence: id, lost: diceLost(steps.length, index) }] : [],
  );
  if (guards.length) play.apply(who, guarding, { guards }, THIS_TURN);

  const all = deedsOf(play, who);
  const deeds = choice.id === SPLIT ? splittable(who, all) : all;
  const words = steps.map((step) => deeds.find(({ id }) => id === step.id)?.words(step) ?? "");
  return listed(words, ", then ");
}
