// What one line of a stat block says.
import { attacksIn, readAttack, splitItems } from "./attack-phrases.ts";
import { DICE } from "./dice-cells.ts";
import { ratingOf } from "./headings.ts";
import { presetNamed } from "./parts.ts";
import { shapesAlong } from "./paths.ts";
import { pathCalled } from "./records.ts";
import type { Shape } from "./shape.ts";
import { squash } from "./words.ts";

export type Labelled = [label: string, value: string];

export interface Said {
  values: Labelled[];
  attacks: string[];
  /** Words before the first value, which may be the character's name. */
  lead?: string;
}

const GEAR = /^(equipment|gear|possessions|inventory|weapons?|attacks?|melee|ranged|actions?)$/i;
/** Words that head a part of a block, and so are nobody's name. */
export const SECTION =
  /^((typical|primary|secondary|basic|combat|special|bonus|legendary|other|base) )?(stats|statistics|attributes|characteristics|abilities|ability scores|physical|social|mental|talents|skills|knowledges|disciplines|backgrounds|virtues|traits|(dis)?advantages|quirks|powers|spells|offen[cs]e|defen[cs]es?|tactics|(re)?actions|description|source text|notes|equipment|gear|inventory|weapons|attacks|combat|senses|saves|saving throws):?$/i;
const NUMBER = String.raw`(?:[+−–-]?\d*d\d+|\d+d|[+−–-]?\d+(?:\.\d+)?)(?:[+−–-]\d+)?`;
const PAIR = new RegExp(
  String.raw`(?<label>\p{L}[\p{L}'’/-]*(?: \p{L}[\p{L}'’/-]*){0,3}?)\.?(?<gloss> \([\p{L} ,-]+\))?(?: ?[:=] ?| |-(?=\d)|(?<=\p{Lu})(?=[1-9+]))` +
    String.raw`(?<value>[●•]+[○◦]*|${NUMBER}(?:/${NUMBER})*(?![\p{L}\d])(?: ?(?:ft\b\.?|feet|yards|yds|m\b(?![:\p{L}])|lbs?\b|kg\b|squares|hexes|["”'%]))?\*?(?: ?\([^()]*\))?)`,
  "gu",
);

/** Among other numbers on a line: "Bite-15 2d cutting", "Damage: 1d-1 imp". */
const INLINE_ATTACK = /(?:\p{Lu}\p{L}+(?:\(x\d\))?-\d+|Damage:?) \d+d(?:[+-]\d+)? \p{Ll}{2,}/gu;

function shapeCalled(fields: readonly Shape[], label: string): Shape | undefined {
  return shapesAlong(fields, pathCalled(fields, label) ?? []).at(-1);
}

/** Whether a label names one of the sheet's own numbers, or one of its armour's. */
export function isStat(fields: readonly Shape[], label: string): boolean {
  const path = pathCalled(fields, label, true) ?? [];
  const shape = shapesAlong(fields, path).at(-1);
  return (
    shape !== undefined &&
    shape.kind !== "boolean" &&
    path.every((step) => typeof step === "string")
  );
}

function pairsIn(fields: readonly Shape[], text: string): Said & { unread: string } {
  const said: Said = { values: [], attacks: [] };
  const unread = text.replace(PAIR, (...found) => {
    const { label = "", value = "" } = found.at(-1) as Record<string, string | undefined>;
    const words = label.replace(/^(?:skills|senses|saves|saving throws) (?=.)/i, "").split(" ");
    const at = words.findIndex((_, from) => isStat(fields, words.slice(from).join(" ")));
    // "passive Perception" and "fly speed" are not the field that their last word names.
    const isOwn =
      at === 0 ||
      (at > 0 && !/^(passive|fly|swim|climb|max|temp|spell|touch)/i.test(words[at - 1] ?? ""));
    const own = isOwn ? words.slice(Math.max(0, at)).join(" ") : words.join(" ");
    if (said.values.length === 0)
      said.lead = text
        .slice(0, Number(found.at(-3)) + label.length - own.length)
        .replace(/[\s:;,.(–—-]+$/, "");
    const [labels, values] = [own.split("/"), value.split("/")];
    const isPaired = labels.length > 1 && labels.length === values.length;
    const skills =
      found[0].includes(`-${value}`) &&
      (!isOwn || shapeCalled(fields, own)?.kind === "group") &&
      fields.find((each) => each.kind === "list" && ratingOf(each.item));
    if (pathCalled(fields, own)?.[0] === "name") return "";
    if (skills) said.values.push([skills.title, `${own} ${value}`]);
    else if (isPaired)
      said.values.push(...labels.map((each, nth): Labelled => [each, values[nth] ?? ""]));
    else said.values.push([own, value]);
    return "";
  });
  return { ...said, unread: unread.replace(/[^\p{L}]/gu, "") };
}

function hasStats(fields: readonly Shape[], text: string): boolean {
  return (
    pairsIn(fields, text).values.filter(
      ([label, value]) => isStat(fields, label) && !DICE.test(value),
    ).length > 1
  );
}

function isAttackPhrase(fields: readonly Shape[], text: string): boolean {
  const item = attacksIn(fields)?.item;
  if (item?.kind !== "group") return false;
  const head = /^[^:.(\d+]*/.exec(text)?.[0].trim() ?? "";
  if (head === "" || head.split(" ").length > 5 || isStat(fields, head)) return false;
  if (/^(damage|dmg|hd|hit dice)$/i.test(head)) return false;
  const rolls =
    DICE.test(text) ||
    /\bhit: ?\d|\b(sw|thr|str|strength) ?[+-] ?\d|\b(damage|dm|rank):? [+-]?\d/i.test(text);
  const aims =
    /to hit|\bhit:|^[^.]{0,40}([ (][+−–-]\d+\b|\(\d+\)|\p{L}-\d+| damage\b|\brank \d|\b(str|strength) ?\+|\dd(\d*[+-]\d+)? (cr|cut|imp))/iu;
  const isListed = /^[^.]{0,30}[:(] ?\d*d(?!20|100)/.test(text) && text.length < 60;
  return rolls && (aims.test(text) || isListed) && readAttack(item, text) !== undefined;
}

/** "Heavy Leather Armor Suit" is the ready-made armour that it names. */
function partIn(field: Shape, name: string): Labelled[] {
  const isSuch = squash(name).includes(squash(field.title));
  const preset =
    presetNamed(field, name) ??
    field.presets.find((each) => isSuch && squash(name).includes(squash(each.name)));
  return preset ? [[field.title, preset.name]] : [];
}

/** Of a list of belongings: its weapons, and its armour and the like where they are ready-made. */
function gearIn(fields: readonly Shape[], text: string, allWeapons: boolean): Said {
  const said: Said = { values: [], attacks: [] };
  const weapon = attacksIn(fields)?.item;
  for (const item of splitItems(text.replace(/(?<=\))\. .*$|\.$/, ""))) {
    const name = item.replace(/ ?\(.*/, "");
    const part = fields.flatMap((field) => (field.kind === "group" ? partIn(field, name) : []));
    if (part.length > 0) said.values.push(...part);
    else if (allWeapons || isAttackPhrase(fields, item)) said.attacks.push(item);
    else if (weapon && presetNamed(weapon, name)) said.attacks.push(name);
    if (!allWeapons)
      said.values.push(
        ...pairsIn(fields, item).values.filter(
          ([label]) => /^\p{Lu}+$/u.test(label) && isStat(fields, label),
        ),
      );
  }
  return said;
}

/** "Combat Reflexes" in a list of advantages ticks that field. */
function ticksIn(fields: readonly Shape[], text: string): Labelled[] {
  const items = text.split(/[;,:.]/).map((item) => squash(item.replace(/[([].*/, "")));
  return fields
    .filter(({ kind, title }) => kind === "boolean" && items.includes(squash(title)))
    .map(({ title }) => [title, "yes"]);
}

function saysAny({ values, attacks }: Said): boolean {
  return values.length + attacks.length > 0;
}

/** "Leather armour, small shield." needs no heading. A word alone may be a name, and is not read so. */
function listedGear(fields: readonly Shape[], text: string): Said | undefined {
  const items = splitItems(text.replace(/\.$/, ""));
  const isList = items.length > 1 || text.endsWith(".");
  const isAllGear = items.every(
    (item) => item.split(" ").length <= 4 && saysAny(gearIn(fields, item, false)),
  );
  return isList && isAllGear ? gearIn(fields, text, false) : undefined;
}

/** `section` is the heading that the line stands straight under, if any. */
export function readBlockLine(fields: readonly Shape[], text: string, section = ""): Said {
  const whole = readPart(fields, text, section);
  if (saysAny(whole)) return whole;
  if (!DICE.test(text)) return listedGear(fields, text) ?? whole;
  // Skills, an attack and gear may be sentences of one line. They count only if all can be read.
  const parts = text.split(/\. (?=\p{Lu})/u).map((sentence) => {
    const said = readPart(fields, sentence, "");
    return saysAny(said) ? said : gearIn(fields, sentence, false);
  });
  if (parts.length === 1 || !parts.every(saysAny)) return whole;
  return {
    values: parts.flatMap(({ values }) => values),
    attacks: parts.flatMap(({ attacks }) => attacks),
  };
}

function readPart(fields: readonly Shape[], text: string, section: string): Said {
  const headed =
    /^(\p{L}[\p{L} ]{0,24}): ?(.+)$|^(Melee|Ranged) (?=\p{Ll}|\+?\d+ \p{L})(.+)$/u.exec(text);
  const [head, rest] = [headed?.[1] ?? headed?.[3] ?? section, headed?.[2] ?? headed?.[4] ?? text];
  const shape = shapeCalled(fields, head);
  const isNumber = /^[+−–-]?\d+\b(?! \p{Ll}{3,})|^[●•]/u.test(rest);
  const own = !shape && headed && pathCalled(fields, head);
  if (own && !/\d[,;]/.test(rest)) return { values: [[head, rest]], attacks: [] };
  if (headed && GEAR.test(head) && !isNumber)
    return gearIn(fields, rest, /^(weapon|attack|melee|ranged)/i.test(head));
  if (
    shape?.key === "" &&
    shape !== attacksIn(fields)?.item &&
    !isNumber &&
    (headed || /\d/.test(rest))
  )
    return { values: [[head, rest.replace(/\.$/, "")]], attacks: [] };
  if (!headed && /^(equipment|gear|possessions)/i.test(head)) return gearIn(fields, rest, false);
  if (isAttackPhrase(fields, text) && !hasStats(fields, text))
    return { values: [], attacks: splitItems(text).filter((item) => isAttackPhrase(fields, item)) };
  if (headed && shape && !/\d/.test(rest) && shape.kind !== "number" && shape.kind !== "boolean") {
    const isKnown = shape.kind !== "group" || presetNamed(shape, rest.replace(/\.$/, ""));
    if (isKnown) return { values: [[head, rest.replace(/\.$/, "")]], attacks: [] };
  }

  const attacks: string[] = [];
  const without = text.replace(INLINE_ATTACK, (found) => {
    const phrase = found.replace(/^Damage:?/, "Attack:");
    if (!isAttackPhrase(fields, phrase)) return found;
    attacks.push(phrase);
    return ";";
  });
  const { values, lead, unread } = pairsIn(fields, without);
  const stats = values.filter(([label]) => isStat(fields, label));
  // A number in a sentence is taken only where the sentence is plainly giving the sheet.
  const isProse =
    unread.length > (DICE.test(without) && stats.length === 0 ? 8 : 24 + 3 * values.length);
  const opens = lead === "" || SECTION.test(lead ?? "");
  const taken = !isProse
    ? values
    : stats.length > 1
      ? stats
      : opens
        ? stats.filter((each) => each === values[0])
        : [];
  return { values: [...taken, ...ticksIn(fields, text)], attacks, lead };
}
