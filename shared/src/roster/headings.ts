import { cached } from "../engine/cached.ts";
import { titleAt, type Path } from "./paths.ts";
import { nameFieldOf, singular, type Shape } from "./shape.ts";
import { squash, synonymsOf } from "./words.ts";

/** The columns that every game has, with their other names. */
export const OWN_COLUMNS = {
  name: "character charactername charname combatant creature creaturename monster monstername npc npcname fullname",
  side: "team faction",
  count: "qty quantity howmany copies",
  hidden: "hide",
  playable: "",
  automatic: "",
  size: "tokensize cellsacross",
} as const;
export type OwnColumn = keyof typeof OWN_COLUMNS;

export type Target =
  | { kind: "own"; key: OwnColumn }
  | { kind: "field"; path: Path }
  /** A pool's present value: "Current HP". */
  | { kind: "pool"; pool: string }
  /** "Ability: Fireball", "Pool: Rage". */
  | { kind: "ability"; name: string }
  | { kind: "furtherPool"; name: string }
  /** An item that the heading names and the cell rates: a column for each skill. */
  | { kind: "rated"; list: Shape }
  /** A further trait. With no name, the heading is its name. */
  | { kind: "trait"; name?: string };

export interface Match {
  target: Target;
  /** How far the heading is from the field's own name. The nearest wins. */
  cost: number;
}

/** Stands in a path for an item's number that the heading leaves out. */
export const UNNUMBERED = -1;
/** The cost of a heading that leaves out the outermost name: "Reach" for "Weapon Reach". */
export const LOOSE = 100;
/** The cost of leaving out an inner one: "Weapon Reach" for "Weapon Mode Reach". */
export const ELIDED = 4;
const LONGEST_HEADING = 150;
export const TRAIT_HEADING = "A trait, named by the heading";
const ANY_TRAIT = { kind: "trait" } as const;
const NAMED_BY: Record<string, "trait" | "ability" | "furtherPool"> = {
  trait: "trait",
  ability: "ability",
  pool: "furtherPool",
};
const matched = new WeakMap<readonly Shape[], Map<string, Match[]>>();

/** The nearest readings of a heading. More than one means that it is ambiguous. */
export function matchHeading(fields: readonly Shape[], heading: string): Match[] {
  if (heading.length > LONGEST_HEADING) return [];
  let known = matched.get(fields);
  if (!known || known.size > 10_000) matched.set(fields, (known = new Map<string, Match[]>()));
  const found = known.get(heading) ?? readingsOf(fields, heading);
  known.set(heading, found);
  return found;
}

function readingsOf(fields: readonly Shape[], heading: string): Match[] {
  const [, word = "", name] = /^(trait|ability|pool): (.+)$/i.exec(heading) ?? [];
  const kind = NAMED_BY[word.toLowerCase()];
  if (kind && name) return [{ target: { kind, name }, cost: 0 }];
  const whole = nearest(matches(fields, squash(heading)));
  if (whole.length > 0) return whole;
  const pool = /^cur(?:rent|r?\.?)[ _]+(.+)$|^(.+?)[ _(]+(?:current|now|left)\)?$/i.exec(heading);
  if (pool) return [{ target: { kind: "pool", pool: pool[1] ?? pool[2] ?? "" }, cost: 0 }];
  return bracketed(fields, heading);
}

/** "Strength (ST)" is Strength, but "Weight (kg)" is not a weight in pounds. */
function bracketed(fields: readonly Shape[], heading: string): Match[] {
  const [, before = "", within = ""] =
    /^(.+)[([](.+)[)\]]$/.exec(heading) ?? /^(.+)[ _](max|total)$/i.exec(heading) ?? [];
  const gloss = squash(within);
  const glossed = matches(fields, gloss).map(({ target }) => headingOf(fields, target));
  return nearest(matches(fields, squash(before))).filter(
    ({ target }) =>
      /^(max|maximum|base|total|\d+)$/.test(gloss) || glossed.includes(headingOf(fields, target)),
  );
}

function nearest(found: Match[]): Match[] {
  const least = Math.min(...found.map(({ cost }) => cost));
  const best = found.filter(({ cost }) => cost === least);
  return [...new Map(best.map((match) => [JSON.stringify(match.target), match])).values()];
}

function matches(fields: readonly Shape[], text: string): Match[] {
  if (text === "") return [];
  const found = [...own(text), ...among(fields, text, [], 0), ...rated(fields, text)];
  const [, stem, number] = /^(.*\D)(\d{1,2})$/.exec(text) ?? [];
  if (found.length > 0 || !stem) return found;
  // "Damage 2" is the second weapon's.
  return among(fields, stem, [], 0).flatMap(({ target, cost }) => {
    if (target.kind !== "field" || !target.path.includes(UNNUMBERED) || !Number(number)) return [];
    const path = target.path.with(target.path.indexOf(UNNUMBERED), Number(number) - 1);
    return [{ target: { kind: "field", path }, cost }];
  });
}

function own(text: string): Match[] {
  return (Object.keys(OWN_COLUMNS) as OwnColumn[])
    .filter((key) => key === text || OWN_COLUMNS[key].split(" ").includes(text))
    .map((key) => ({ target: { kind: "own", key }, cost: key === text ? -1 : 3 }));
}

function rated(fields: readonly Shape[], text: string): Match[] {
  return fields
    .filter(
      (list) =>
        list.kind === "list" &&
        ratingOf(list.item) &&
        list.item.presets.some(({ name }) => squash(name) === text),
    )
    .map((list) => ({ target: { kind: "rated", list }, cost: 3 }));
}

/** The one number of an item that is otherwise little more than a name: a skill's level. */
export function ratingOf(item: Shape | undefined): Shape | undefined {
  if (item?.kind !== "group" || !nameFieldOf(item)) return undefined;
  if (item.fields.some((field) => field.kind === "text" && field.dice)) return undefined;
  const [rating, ...others] = item.fields.filter(({ kind }) => /number|group|list/.test(kind));
  return rating?.kind === "number" && others.length === 0 ? rating : undefined;
}

const namesOf = cached((shape: Shape): [name: string, cost: number][] => {
  const titles = [shape.title, ...(shape.kind === "list" ? [shape.item.title] : [])].map(squash);
  const others = [shape.key, shape.title.replace(/\(.*/, ""), ...shape.aliases]
    .map(squash)
    .flatMap((name) => (shape.kind === "list" ? [name, singular(name)] : [name]));
  return [titles, others, [...titles, ...others].flatMap(synonymsOf)].flatMap((words, cost) =>
    [...new Set(words)]
      .filter((word) => word && word !== shape.notCalled)
      .map((word): [string, number] => [word, cost]),
  );
});

function among(fields: readonly Shape[], text: string, at: Path, cost: number): Match[] {
  return fields.flatMap((shape) => {
    const path = [...at, shape.key];
    const named = namesOf(shape)
      .filter(([name]) => text.startsWith(name))
      .flatMap(([name, more]) => inside(shape, text.slice(name.length), path, cost + more));
    if (/^\d/.test(text)) return named;
    return [...named, ...inside(shape, text, path, cost + (at.length === 0 ? LOOSE : ELIDED))];
  });
}

function inside(shape: Shape, rest: string, path: Path, cost: number): Match[] {
  if (shape.kind === "list") {
    const digits = /^\d*/.exec(rest)?.[0] ?? "";
    if (digits && !(Number(digits) >= 1 && Number(digits) <= shape.most)) return [];
    const index = digits ? Number(digits) - 1 : UNNUMBERED;
    return inside(shape.item, rest.slice(digits.length), [...path, index], cost);
  }
  if (rest === "") return [{ target: { kind: "field", path }, cost }];
  return shape.kind === "group" ? among(shape.fields, rest, path, cost) : [];
}

/** The heading that Riposte itself writes for a target. */
export function headingOf(fields: readonly Shape[], target: Target): string {
  switch (target.kind) {
    case "own":
      return target.key;
    case "field":
      return titleAt(
        fields,
        target.path.map((step) => (step === UNNUMBERED ? 0 : step)),
      );
    case "pool":
      return `Current ${target.pool}`;
    case "ability":
      return `Ability: ${target.name}`;
    case "furtherPool":
      return `Pool: ${target.name}`;
    case "rated":
      return `${target.list.title}, named by the heading`;
    case "trait":
      return target.name ? `Trait: ${target.name}` : TRAIT_HEADING;
  }
}

/** What a column can hold that takes its name from the heading. */
export function ratedTargets(fields: readonly Shape[]): Target[] {
  const lists = fields.filter((list) => list.kind === "list" && ratingOf(list.item));
  return [...lists.map((list): Target => ({ kind: "rated", list })), ANY_TRAIT];
}

/** The paths that can have a column, with room for so many items in each outer list. */
export function columnPaths(fields: readonly Shape[], items: number, at: Path = []): Path[] {
  function pathsOf(shape: Shape, path: Path): Path[] {
    if (shape.kind === "list") {
      const length = Math.min(shape.most, at.length === 0 ? items : 1);
      return Array.from({ length }, (_, index) => pathsOf(shape.item, [...path, index])).flat();
    }
    if (shape.kind !== "group") return [path];
    const whole = shape.presets.length > 0 && !nameFieldOf(shape);
    return [...(whole ? [path] : []), ...columnPaths(shape.fields, items, path)];
  }
  return fields.flatMap((shape) => pathsOf(shape, [...at, shape.key]));
}

/** What a person can say that a column holds. */
export function headingChoices(fields: readonly Shape[]): string[] {
  return [
    ...Object.keys(OWN_COLUMNS),
    ...ratedTargets(fields).map((target) => headingOf(fields, target)),
    ...columnPaths(fields, 2).map((path) => titleAt(fields, path)),
  ];
}
