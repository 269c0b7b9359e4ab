/** Words that sheets of many games shorten or spell in the same ways. */
const SYNONYMS = [
  "strength str st",
  "dexterity dex dx",
  "stamina sta stam",
  "perception per perc",
  "agility agi agl ag",
  "endurance end en",
  "intelligence int iq",
  "health ht hlth",
  "hitpoints hp hps hits maxhp hpmax",
  "willpower will wp",
  "fatigue fat ft",
  "initiative init ini",
  "speed spd",
  "move mv mov movement",
  "level lvl lv",
  "weight wt",
  "power pow pwr",
  "damage dmg dam",
  "weapon wpn",
  "range rng",
  "accuracy acc",
  "encumbrance enc",
].map((line) => line.split(" "));

/** Text without what people vary freely: case, accents, spaces, punctuation, US spelling. */
export function squash(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("armor", "armour")
    .replaceAll("defense", "defence");
}

export function synonymsOf(squashed: string): string[] {
  return SYNONYMS.find((words) => words.includes(squashed)) ?? [];
}

/** A user's text, cut short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** Trims a cell, and drops the characters that copying leaves behind unseen. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name without the differences that nobody means: case, width, spacing, a final stop. */
export function folded(name: string): string {
  return tidy(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

/** Gives a name as it is most often spelt among these, so that "heroes" do not fight "Heroes". */
export function usualSpelling(names: readonly string[]): (name: string) => string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonestLast = [...counts].reverse().sort(([, one], [, other]) => one - other);
  const usual = new Map(commonestLast.map(([name]) => [folded(name), name]));
  return (name) => usual.get(folded(name)) ?? name;
}
