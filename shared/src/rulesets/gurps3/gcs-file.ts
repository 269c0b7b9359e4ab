// The parts of a GCS character file, versions 2 to 5, that a fight needs. GCS leaves out zeros.
import { z } from "zod";

const words = z.string().max(1000).default("");
const figure = z.number().default(0);

const Weapon = z.object({
  type: words,
  usage: words,
  usage_notes: z.string().default(""),
  strength: words,
  reach: words,
  parry: words,
  accuracy: words,
  range: words,
  shots: words,
  defaults: z.array(z.object({ name: z.unknown().optional(), modifier: figure })).default([]),
  calc: z
    .object({ level: figure, damage: words, parry: words, block: words, range: words })
    .prefault({}),
});
export type GcsWeapon = z.output<typeof Weapon>;

/** A trait, a skill, a spell, a piece of equipment, or a container of those. */
const Entry = z.object({
  name: words,
  description: words,
  specialization: words,
  equipped: z.boolean().default(false),
  disabled: z.boolean().default(false),
  features: z.array(z.object({ type: words, attribute: words, amount: figure })).default([]),
  weapons: z.array(Weapon).default([]),
  calc: z.object({ level: figure }).prefault({}),
  get children(): z.ZodOptional<z.ZodArray<typeof Entry>> {
    return z.array(Entry).optional();
  },
});
export type GcsEntry = z.output<typeof Entry>;

const Entries = z.array(Entry).default([]);

/** Each kind of damage in `dr` adds to "all". Early files have one number. */
const Resistance = z.union([
  z.number().transform((all) => ({ all })),
  z.record(z.string(), z.number()),
]);
const Body = z.object({
  locations: z
    .array(z.object({ id: words, calc: z.object({ dr: Resistance.default({}) }).prefault({}) }))
    .default([]),
});

export const GcsFile = z.object({
  profile: z.object({ name: words }).prefault({}),
  attributes: z.array(
    z.object({ attr_id: words, damage: figure, calc: z.object({ value: figure }).optional() }),
  ),
  settings: z.object({ body_type: Body.optional(), hit_locations: Body.optional() }).prefault({}),
  traits: Entries,
  advantages: Entries,
  skills: Entries,
  spells: Entries,
  equipment: Entries,
  other_equipment: Entries,
});
export type GcsFile = z.output<typeof GcsFile>;

/** The entries that count, out of their containers. Nothing counts in one that does not. */
export function unpacked(
  entries: readonly GcsEntry[],
  counts: (entry: GcsEntry) => boolean = () => true,
): GcsEntry[] {
  return entries
    .filter(counts)
    .flatMap((entry) => [entry, ...unpacked(entry.children ?? [], counts)]);
}

/** A name as long as a sheet allows. */
export function shortened(name: string, otherwise: string): string {
  return name.slice(0, 40).trim() || otherwise;
}

/** As many as a sheet has room for. */
export function firstOf<Item extends { name: string }>(
  most: number,
  items: Item[],
  notes: string[],
): Item[] {
  const dropped = items.slice(most).map(({ name }) => name);
  if (dropped.length > 0) notes.push(`Dropped for want of room: ${dropped.join(", ")}.`);
  return items.slice(0, most);
}
