import { z } from "zod";
import { diceField, type PoolSpec } from "../../engine/index.ts";
import type * as engine from "../../engine/index.ts";

const amount = z.int().min(-100_000).max(100_000);
const name = z.string().trim().min(1).max(40);

const Attack = z.object({
  name: name.default("Attack").meta({ title: "Name" }),
  toHit: diceField()
    .default("1d20+3")
    .meta({ title: "Roll to hit", aliases: ["hit", "attack"] }),
  damage: diceField()
    .default("1d6")
    .meta({ title: "Damage", aliases: ["dmg"] }),
  range: amount.min(1).default(1).meta({ title: "Range", description: "In hexes." }),
});
export type Attack = z.output<typeof Attack>;

const NamedPool = z.object({
  name: name.default("Pool").meta({ title: "Name" }),
  max: amount.min(0).default(10).meta({ title: "Most" }),
});

export const Sheet = z.object({
  initiative: diceField()
    .default("1d20")
    .meta({
      title: "Initiative",
      description: "Dice or a number.",
      short: true,
      aliases: ["init"],
    }),
  health: amount
    .min(1)
    .default(10)
    .meta({ title: "Health", short: true, aliases: ["hp", "hit points"] }),
  defence: amount.default(12).meta({
    title: "Defence",
    description: "The number that an attack's roll must reach.",
    short: true,
    aliases: ["defense", "ac", "def"],
  }),
  move: amount
    .min(0)
    .default(6)
    .meta({ title: "Move", description: "Hexes a turn.", aliases: ["speed"] }),
  attacks: z
    .array(Attack)
    .max(12)
    .prefault([{}])
    .meta({ title: "Attacks", short: true, aliases: ["weapons"] }),
  pools: z
    .array(NamedPool)
    .max(12)
    .refine(
      (pools) => new Set(pools.map(({ name }) => name)).size === pools.length,
      "two pools have one name",
    )
    .default([])
    .meta({
      title: "Other pools",
      description: "Mana, ammunition, luck: whatever the game counts.",
    }),
  notes: z.string().max(4000).default("").meta({ title: "Notes" }),
});
export type Sheet = z.output<typeof Sheet>;

export const Options = z.object({
  initiative: z
    .enum(["once", "each-round"])
    .default("once")
    .meta({ title: "Roll initiative", labels: { once: "Once", "each-round": "Each round" } }),
  hits: z
    .enum(["at-least", "at-most"])
    .default("at-least")
    .meta({
      title: "An attack hits",
      labels: { "at-least": "At or over the number", "at-most": "At or under it" },
    }),
});
export type Options = z.output<typeof Options>;

export type Figure = engine.Figure<Sheet>;
export type Fight = engine.Fight<Sheet, Options>;
export type Play = engine.Play<Sheet, Options>;
export type Action = engine.Action<Sheet, Options>;
export type Choice = engine.Choice<Sheet>;

export const HEALTH = "health";

export function pools(sheet: Sheet): PoolSpec[] {
  const named = sheet.pools.map(({ name, max }) => ({ key: `pool:${name}`, label: name, max }));
  return [{ key: HEALTH, label: "Health", max: sheet.health }, ...named];
}
