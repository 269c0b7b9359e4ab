import { z } from "zod";
import { byInitiative, forecastOf, input, interruptions, rule } from "../../engine/index.ts";
import type * as engine from "../../engine/index.ts";

const Sheet = z.object({
  skill: z.int().min(2).max(12).default(7).meta({ title: "Skill", short: true }),
  grit: z.int().min(1).max(99).default(8).meta({ title: "Grit", short: true }),
});
type Sheet = z.output<typeof Sheet>;
type Figure = engine.Figure<Sheet>;
type Play = engine.Play<Sheet>;

const winded: engine.ConditionKind = { key: "winded", label: "Winded", rule: "qs.block" };

function skillRoll(who: Figure, label: string, id: string): engine.RollSpec & { who: Figure } {
  const terms = [who.term("Skill", who.sheet.skill, id)];
  return {
    who,
    label,
    rule: id,
    dice: "2d6",
    target: { label: "Needs", terms },
    succeeds: "atMost",
  };
}

const defence: engine.Question<Sheet, unknown, null> = {
  kind: "defence",
  label: "When hit",
  role: "reaction",
  title: () => "Block it?",
  options: (_fight, who) => [
    {
      id: "block",
      label: "Block",
      rule: "qs.block",
      unavailable: who.has(winded) ? "Winded by the last block" : undefined,
      forecast: () => forecastOf(skillRoll(who, "Block", "qs.block")),
    },
    { id: "take", label: "Take it" },
  ],
};

function* strike(play: Play, who: Figure, target: Figure): engine.Procedure {
  play.announce`${who} swings at ${target}.`;
  const threat = { attacker: who, targets: [target], kind: "strike" };
  if (!(yield* interruptions(play, threat, () => undefined))) return;

  const hit = yield* play.roll(skillRoll(who, "Strike", "qs.strike"));
  if (!hit.success) return;

  if ((yield* play.ask(target, defence, null)).id === "block") {
    play.apply(target, winded, undefined, { at: "round-end" });
    if ((yield* play.roll(skillRoll(target, "Block", "qs.block"))).success) return;
  }
  const { total } = yield* play.roll({ who, label: "Damage", rule: "qs.strike", dice: "1d6" });
  play.wound(target, "grit", -total, who);
  play.say`${target} loses ${total} Grit.`;
}

export const quarterstaff: engine.Ruleset<Sheet> = {
  id: "quarterstaff",
  name: "Quarterstaff",
  summary: "Bouts with sticks, on 2d6.",
  words: { round: "Round", hex: "hex" },
  rules: [
    rule("qs.order", "house", "The higher Skill goes first. A turn can be held until the next."),
    rule("qs.strike", "house", "A strike hits on Skill or less, and costs 1d6 Grit."),
    rule("qs.block", "house", "A hit can be blocked on Skill or less, once a round."),
  ],
  sheet: Sheet,
  options: z.object({}),
  conditions: [winded],
  questions: [defence],
  sample: {
    cast: [
      { name: "Wren", side: "Foresters", playable: true, sheet: { skill: 8 } },
      { name: "Osric", side: "Millers", sheet: { grit: 11 } },
    ],
  },

  pools: ({ grit }) => [{ key: "grit", label: "Grit", max: grit }],
  able: (who) => who.pool("grit") > 0,
  vitality: (who) => who.pool("grit") / who.sheet.grit,

  slots: (fight) => byInitiative(fight.figures, (who) => [who.sheet.skill]).map((who) => ({ who })),
  hold: { label: "Wait", rule: "qs.order", lapses: (_fight, holder, next) => next?.who === holder },
  actions: (fight, { who }) => [
    {
      id: "strike",
      label: "Strike",
      rule: "qs.strike",
      inputs: [input.target(fight.foesOf(who))],
      forecast: () => forecastOf(skillRoll(who, "Strike", "qs.strike")),
      run: (play, choice) => strike(play, who, choice.target()),
    },
  ],
  tactics: () => [{ option: "strike" }],
};
