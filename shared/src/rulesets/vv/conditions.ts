import { z } from "zod";
import {
  combatantField,
  hexName,
  listed,
  secret,
  text,
  type ConditionKind,
} from "../../engine/index.ts";

function plain(key: string, label: string, rule: string): ConditionKind {
  return { key, label, rule };
}

function count(title: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(0).max(1_000_000_000).default(0).meta({ title });
}

const itemName = z.string().max(40).default("").meta({ title: "Item" });
const coordinate = z.int().min(-200).max(200).optional();

export const prone = plain("prone", "Prone", "vv.dirt");
export const unconscious = plain("unconscious", "Unconscious", "vv.knockout");
export const out = plain("out", "Out", "vv.damage");
export const dead = plain("dead", "Dead", "vv.damage");
export const blind = plain("blind", "Blind", "vv.called");
export const mute = plain("mute", "Mute", "vv.called");
export const helpless = plain("helpless", "Helpless", "vv.carrier");
export const held = plain("held", "In a grip", "vv.grab");

export const disabled = {
  "right arm": plain("right-arm", "Right arm disabled", "vv.called"),
  "left arm": plain("left-arm", "Left arm disabled", "vv.called"),
  "right hand": plain("right-hand", "Right hand disabled", "vv.called"),
  "left hand": plain("left-hand", "Left hand disabled", "vv.called"),
  "right leg": plain("right-leg", "Right leg disabled", "vv.limp"),
  "left leg": plain("left-leg", "Left leg disabled", "vv.limp"),
};
export type Limb = keyof typeof disabled;
export const LIMBS = Object.keys(disabled) as Limb[];

export const evading: ConditionKind<{ since: number }> = {
  key: "evading",
  label: "Evading",
  rule: "vv.evade",
  data: z.object({ since: count("Begun in turn") }),
};

export const exertion: ConditionKind<{ actions: number; inches: number }> = {
  key: "exertion",
  label: "Used this turn",
  rule: "vv.extra-action",
  seenBy: "gm",
  data: z.object({ actions: count("Actions"), inches: count("Inches of move") }),
  describe: ({ actions, inches }) => `actions ${actions}, inches ${inches}`,
};

export const attacked: ConditionKind<{ targets: string[] }> = {
  key: "attacked",
  label: "Last attacked in melee",
  rule: "vv.leave",
  seenBy: "gm",
  data: z.object({
    targets: z.array(combatantField("Target")).max(50).default([]).meta({ title: "Targets" }),
  }),
};

const Grip = z.object({
  victim: combatantField("Victim").default(""),
  part: z
    .enum(["body", "throat", "head", ...LIMBS])
    .default("body")
    .meta({ title: "By the" }),
  fromBehind: z.boolean().default(false).meta({ title: "From behind" }),
  since: count("Taken in turn"),
});
export type Grip = z.output<typeof Grip>;
export const GRIP_PARTS = Grip.shape.part.unwrap().options;

export const gripping: ConditionKind<Grip> = {
  key: "gripping",
  label: "Gripping",
  rule: "vv.grab",
  data: Grip,
  describe: ({ victim, part }) => (victim ? text`${{ id: victim }}, by the ${part}` : ""),
};

export const choking: ConditionKind<{ turns: number }> = {
  key: "choking",
  label: "Choking",
  rule: "vv.choke",
  data: z.object({ turns: count("Turns without breath") }),
  describe: ({ turns }) => `turn ${turns + 1}`,
};

const Fallen = z.object({
  name: itemName,
  q: coordinate.meta({ title: "Hex q" }),
  r: coordinate.meta({ title: "Hex r" }),
});
export type Fallen = z.output<typeof Fallen>;

export const dropped: ConditionKind<{ items: Fallen[] }> = {
  key: "dropped",
  label: "On the ground",
  rule: "vv.items",
  data: z.object({ items: z.array(Fallen).max(24).default([]).meta({ title: "Items" }) }),
  describe: ({ items }) =>
    listed(
      items.map(({ name, q, r }) =>
        q === undefined || r === undefined ? name : `${name} (hex ${hexName({ q, r })})`,
      ),
    ),
};

export const switched: ConditionKind<{ items: string[] }> = {
  key: "switched",
  label: "In the other hand",
  rule: "vv.items",
  data: z.object({ items: z.array(itemName).max(24).default([]).meta({ title: "Items" }) }),
  describe: ({ items }) => listed(items),
};

const Effect = z.object({
  name: z.string().max(40).default("Effect").meta({ title: "Effect" }),
  strength: count("Strength"),
});
export type Effect = z.output<typeof Effect>;

export const afflicted: ConditionKind<{ effects: Effect[] }> = {
  key: "afflicted",
  label: "Suffering",
  rule: "vv.carrier",
  data: z.object({ effects: z.array(Effect).default([]).meta({ title: "Effects" }) }),
  describe: ({ effects }, bearer) =>
    listed(
      effects.map(
        ({ name, strength }) => text`${name}${secret(bearer, strength ? ` ${strength}` : "")}`,
      ),
    ),
};

export const conditions: ConditionKind<unknown>[] = [
  prone,
  evading,
  unconscious,
  helpless,
  blind,
  mute,
  ...Object.values(disabled),
  afflicted,
  gripping,
  held,
  choking,
  dropped,
  switched,
  out,
  dead,
  exertion,
  attacked,
];
