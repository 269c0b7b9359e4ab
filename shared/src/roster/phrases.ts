import type { Fields } from "../protocol/index.ts";
import { readPlain } from "./cells.ts";
import type { Shape } from "./shape.ts";

const ROLL =
  /^(?:(?<word>\p{L}{2,}) ?(?<modifier>[+-] ?\d+)?|(?<dice>\d+d\d*(?: ?[+-] ?\d+)?))(?: (?<type>\p{L}+))?$/iu;

/**
 * Reads a cell that fills the fields beside its own, known by their titles. Under "Skill", 14 is the
 * "Skill level". Under "Damage", "sw+1 cut" has a "Damage modifier" and a "Damage type" in it too.
 */
export function readPhrase(
  shape: Shape,
  siblings: readonly Shape[],
  text: string,
): Fields | undefined {
  const titled = (title: string): Shape | undefined =>
    siblings.find((each) => each.title === title);
  const level = titled(`${shape.title} level`);
  if (level && /^\d+$/.test(text)) return { [level.key]: Number(text) };

  const { word, modifier, dice, type } = ROLL.exec(text.replace(/[−–]/g, "-"))?.groups ?? {};
  const [modifierField, typeField] = ["modifier", "type"].map((end) =>
    titled(`${shape.title} ${end}`),
  );
  if (shape.kind !== "choice" || !modifierField || !(dice ?? modifier ?? type)) return undefined;
  // Dice go in the field that one of the choices is named after.
  const diceField = shape.choices.map(({ label }) => titled(label)).find(Boolean);
  const parts: [Shape | undefined, string | undefined][] = [
    [shape, word ?? diceField?.title ?? text],
    [modifierField, modifier ?? "0"],
    [diceField, dice],
    [typeField, type],
  ];
  const values: Fields = {};
  for (const [field, part] of parts) {
    if (part === undefined) continue;
    const read = field && readPlain(field, part);
    if (!read || "why" in read) return undefined;
    values[field.key] = read.value;
  }
  return values;
}
