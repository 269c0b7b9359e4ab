import { BUCKLER, LARGE_SHIELD, MEDIUM_SHIELD, SMALL_SHIELD } from "./armoury.ts";
import { firstOf, shortened, type GcsEntry, type GcsFile, type GcsWeapon } from "./gcs-file.ts";
import type { DamageType, Mode, Part } from "./gear.ts";
import type { Sheet } from "./sheet.ts";

type ReadMode = Partial<Mode> & { name: string };
interface ReadWeapon {
  name: string;
  hands: number;
  modes: ReadMode[];
}

const DAMAGE =
  /^(\d+d\d*(?:[+-]\d+)?(?:[x×]\d+)?|\d+)\s*(\([\d.]+\))?\s*(cr|cut|imp|pi|burn|cor|tox)\b(.*)$/;
const SAME_TYPES: Record<string, DamageType> = { cr: "crushing", cut: "cutting", imp: "impaling" };
const PARRIES_AT_TWO_THIRDS =
  /^(Brawling|Boxing|Karate|Judo|Staff|Rapier|Saber|Smallsword|Main-Gauche)$/;

const numbersIn = (text: string): number[] =>
  (text.replace(/,(?=\d{3})/g, "").match(/\d+(\.\d+)?/g) ?? []).map((digits) =>
    Math.round(Number(digits)),
  );
const isRanged = ({ type, range, calc }: GcsWeapon): boolean =>
  type === "ranged_weapon" || (range || calc.range) !== "";
const blocks = ({ calc }: GcsWeapon): boolean => /\d/.test(calc.block);
const isShield = ({ weapons }: GcsEntry): boolean => weapons.some(blocks);

/** Hand weapons come first, since a fight begins with the first in hand. */
export function weaponsOf(
  equipment: readonly GcsEntry[],
  traits: readonly GcsEntry[],
  skills: readonly string[],
  notes: string[],
): ReadWeapon[] {
  const held = equipment.filter((entry) => !isShield(entry));
  const inOrder = [
    ...held.filter(({ weapons }) => !weapons.every(isRanged)),
    ...held.filter(({ weapons }) => weapons.every(isRanged)),
    ...traits,
    ...equipment.filter(isShield),
  ];
  const weapons = inOrder.flatMap((entry) => {
    const name = shortened(entry.description || entry.name, "Weapon");
    const modes = entry.weapons.flatMap((weapon) => modeOf(name, weapon, skills, notes) ?? []);
    const twoHanded = entry.weapons.every(({ strength }) => /[†‡]/.test(strength));
    const hands = held.includes(entry) ? (twoHanded ? 2 : 1) : 0;
    return modes.length > 0 ? [{ name, hands, modes: firstOf(6, modes, notes) }] : [];
  });
  if (weapons.some(({ modes }) => modes.some(({ kind }) => kind))) {
    notes.push("Assumed: the usual Snap Shot number, since the file has none.");
  }
  return firstOf(12, weapons, notes);
}

function modeOf(
  owner: string,
  weapon: GcsWeapon,
  skills: readonly string[],
  notes: string[],
): ReadMode | undefined {
  const name = shortened(weapon.usage, isRanged(weapon) ? "Shoot" : "Strike");
  const { level, damage } = weapon.calc;
  const [, dice, divisor = "", type = "", rest = ""] = DAMAGE.exec(damage) ?? [];
  const about = `${owner} (${name})`;
  if (!dice || level < 1) {
    notes.push(
      `Dropped: ${about}, ${dice ? "which has no skill level" : `whose damage is "${damage}"`}.`,
    );
    return undefined;
  }
  if (!SAME_TYPES[type]) notes.push(`Assumed: ${about} does crushing damage, for "${damage}".`);
  else if (divisor || rest)
    notes.push(`Dropped: all but the dice and type of ${about}'s "${damage}".`);
  if (weapon.usage_notes) notes.push(`Dropped: the notes on ${about}.`);

  const skill = skills.find((known) =>
    weapon.defaults.some((each) => each.name === known && each.modifier === 0),
  );
  return {
    name,
    ...(skill && { skill }),
    level: Math.floor(level),
    damage: "dice",
    dice,
    type: SAME_TYPES[type] ?? "crushing",
    ...(isRanged(weapon) ? rangedOf(weapon, type) : meleeOf(weapon, skill ?? "")),
  };
}

function meleeOf({ reach, parry, calc }: GcsWeapon, skill: string): Partial<Mode> {
  const nimble = parry.includes("F") || PARRIES_AT_TWO_THIRDS.test(skill);
  return {
    reach: Math.max(1, ...numbersIn(reach)),
    parry: /\d/.test(calc.parry) ? (nimble ? "two-thirds" : "half") : "none",
  };
}

function rangedOf({ accuracy, range, shots, calc }: GcsWeapon, type: string): Partial<Mode> {
  // A range such as "x15/x20" is in multiples of ST until GCS has worked it out.
  const [full, half] = numbersIn(calc.range || (range.includes("x") ? "" : range)).reverse();
  const [, reload = 0] = /^1\((\d+)/.exec(shots) ?? [];
  return {
    kind: shots.startsWith("T") ? "thrown" : type === "pi" ? "bullet" : "missile",
    parry: "none",
    accuracy: numbersIn(accuracy)[0] ?? 0,
    ...(full && { range: full }),
    ...(half && { halfRange: half }),
    reload: Number(reload),
  };
}

const SHIELD_BY_BONUS = [BUCKLER, SMALL_SHIELD, MEDIUM_SHIELD, LARGE_SHIELD];

export function shieldOf(
  equipment: readonly GcsEntry[],
  notes: string[],
): Partial<Sheet["shield"]> {
  const [shield, ...others] = equipment.filter(isShield);
  if (!shield) return {};
  const bonus = shield.features.find(({ attribute }) => attribute === "dodge")?.amount ?? 0;
  const like = SHIELD_BY_BONUS[Math.max(0, Math.floor(bonus))] ?? LARGE_SHIELD;
  const name = shortened(shield.description, like.name);
  notes.push(`Assumed: ${name}, with a Defense Bonus of ${bonus}, has PD ${like.pd}.`);
  for (const { description } of others) notes.push(`Dropped: blocking with ${description}.`);
  return {
    ...like,
    name,
    level: Math.max(0, Math.floor(shield.weapons.find(blocks)?.calc.level ?? 0)),
  };
}

interface Protection {
  pd: number;
  dr: number;
  drImpaling?: number;
}

const SKULL_DR = 2;
/** The least DR of cloth, leather, scale and plate, whose PD is 1 to 4. */
const DR_FOR_PD = [1, 2, 4, 6];
const LOCATIONS: [part: Part, id: string, follows?: Part][] = [
  ["vitals", "vitals"],
  ["head", "face"],
  ["brain", "skull", "head"],
  ["arm", "arm"],
  ["hand", "hand"],
  ["leg", "leg"],
  ["foot", "foot"],
];

export function armourOf(
  { settings }: GcsFile,
  equipment: readonly GcsEntry[],
  notes: string[],
): Partial<Sheet["armour"]> {
  const { locations = [] } = settings.body_type ?? settings.hit_locations ?? {};
  const worn = equipment.some(({ features }) => features.some(({ type }) => type === "dr_bonus"));

  function at(id: string): Protection | undefined {
    const found: Record<string, number> | undefined = locations.find((each) => each.id === id)?.calc
      .dr;
    if (!found) return undefined;
    const dr = Math.max(0, (found.all ?? 0) - (id === "skull" ? SKULL_DR : 0));
    const pd = worn ? DR_FOR_PD.filter((least) => dr >= least).length : 0;
    return { pd, dr, ...(found.impaling && { drImpaling: Math.max(0, dr + found.impaling) }) };
  }

  const torso = at("torso");
  if (!torso) {
    notes.push("Assumed: no armour, since the file gives no DR for a torso.");
    return {};
  }
  const parts: (Protection & { part: Part })[] = [];
  for (const [part, id, follows] of LOCATIONS) {
    const own = at(id);
    const otherwise = parts.find((piece) => piece.part === follows) ?? torso;
    if (own && (own.dr !== otherwise.dr || own.drImpaling !== otherwise.drImpaling))
      parts.push({ part, ...own });
  }
  const kinds = new Set(locations.flatMap(({ calc }) => Object.keys(calc.dr)));
  const special = [...kinds].filter((kind) => kind !== "all" && kind !== "impaling");
  if (special.length > 0) notes.push(`Dropped: the different DR against ${special.join(", ")}.`);
  if (torso.dr === 0 && parts.length === 0) return {};
  notes.push(`Assumed: PD ${torso.pd} for the torso's DR ${torso.dr}, since the file has no PD.`);
  return { name: worn ? "Armour" : "Natural", ...torso, parts };
}
