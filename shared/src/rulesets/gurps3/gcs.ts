import { z } from "zod";
import type { SheetReader } from "../../engine/index.ts";
import { firstOf, GcsFile, shortened, unpacked, type GcsEntry } from "./gcs-file.ts";
import { armourOf, shieldOf, weaponsOf } from "./gcs-gear.ts";

const Heading = z.object({ version: z.number(), type: z.string().optional() });
const NEWEST_VERSION = 5;
const SAVE_AGAIN =
  "This GCS file holds no computed values. Open it in a current GCS, and save it again.";

const ATTRIBUTES = [
  ["st", "st", 1],
  ["dx", "dx", 1],
  ["iq", "iq", 1],
  ["ht", "ht", 1],
  ["hitPoints", "hp", 1],
  ["speed", "basic_speed", 0],
  ["move", "basic_move", 0],
] as const;
const TRAITS = { combatReflexes: "Combat Reflexes", highPainThreshold: "High Pain Threshold" };

/** GCS builds characters for the 4th edition. The notes say what the 3rd made of one. */
export const gcs: SheetReader = {
  format: "GCS",
  extensions: [".gcs"],
  read(json) {
    const { version, type = "character" } = Heading.safeParse(json).data ?? {};
    if (version === undefined) return undefined;
    if (type !== "character") return `This GCS file holds a ${type.slice(0, 40)}, not a character.`;
    if (version < 2) return SAVE_AGAIN;
    if (version > NEWEST_VERSION) {
      return `This GCS file is of version ${version}, and only versions 2 to ${NEWEST_VERSION} are read.`;
    }
    const { data: file, error } = GcsFile.safeParse(json);
    if (!file) {
      const [issue] = error.issues;
      return `This is not a whole GCS character. At ${issue?.path.join(".")}: ${issue?.message}.`;
    }
    return file.attributes.some(({ calc }) => calc) ? characterOf(file) : SAVE_AGAIN;
  },
};

function characterOf(file: GcsFile): { name?: string; sheet: unknown; notes: string[] } {
  const notes = [
    "Made for the 4th edition: Dodge, Parry and Block are worked out again, without its +3.",
    "Assumed: no encumbrance, and each weapon's skill and damage as GCS worked them out.",
  ];
  const traits = unpacked([...file.traits, ...file.advantages], ({ disabled }) => !disabled);
  const equipment = unpacked(file.equipment, ({ equipped }) => equipped);
  const skills = firstOf(60, learnt(file.skills, notes), notes);
  const sheet = {
    ...attributesOf(file, notes),
    ...traitsOf(traits, notes),
    skills,
    weapons: weaponsOf(
      equipment,
      traits,
      skills.map(({ name }) => name),
      notes,
    ),
    armour: armourOf(file, equipment, notes),
    shield: shieldOf(equipment, notes),
    spells: firstOf(30, learnt(file.spells, notes), notes),
  };
  if (sheet.spells.length > 0) notes.push("Assumed: each spell takes a turn, and is no missile.");

  const stowed = unpacked([...file.equipment, ...file.other_equipment])
    .filter((entry) => entry.weapons.length > 0 && !equipment.includes(entry))
    .map(({ description }) => description);
  if (stowed.length > 0) notes.push(`Dropped, as not equipped: ${stowed.join(", ")}.`);
  return { name: file.profile.name.trim() || undefined, sheet, notes };
}

function attributesOf({ attributes }: GcsFile, notes: string[]): Record<string, number> {
  const values: Record<string, number> = {};
  for (const [key, id, least] of ATTRIBUTES) {
    const { calc, damage = 0 } = attributes.find(({ attr_id }) => attr_id === id) ?? {};
    if (!calc) continue;
    values[key] = Math.max(least, calc.value);
    if (calc.value < least) notes.push(`Assumed: ${id.toUpperCase()} ${least}, for ${calc.value}.`);
    if (damage > 0) notes.push(`Dropped: the ${damage} hit points that it had lost.`);
  }
  return values;
}

function traitsOf(traits: readonly GcsEntry[], notes: string[]): Record<string, boolean> {
  const names = traits
    .filter(({ children, weapons }) => !children && weapons.length === 0)
    .map(({ name }) => name);
  const unused = names.filter((name) => !Object.values(TRAITS).includes(name));
  if (unused.length > 0)
    notes.push(`Dropped, as the rules here do not use them: ${unused.join(", ")}.`);
  return Object.fromEntries(
    Object.entries(TRAITS).map(([key, name]) => [key, names.includes(name)]),
  );
}

/** Skills or spells, with their levels. */
function learnt(entries: readonly GcsEntry[], notes: string[]): { name: string; level: number }[] {
  return unpacked(entries)
    .filter(({ children }) => !children)
    .flatMap(({ name, specialization, calc }) => {
      const full = specialization && specialization !== name ? `${name} (${specialization})` : name;
      if (calc.level >= 1)
        return [{ name: shortened(full, "Skill"), level: Math.floor(calc.level) }];
      notes.push(`Dropped: ${full}, which has no level.`);
      return [];
    });
}
