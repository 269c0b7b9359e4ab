import { z } from "zod";
import type { Fields, FurtherPool, Pool, SheetCheck } from "../../protocol/index.ts";
import { cached } from "../cached.ts";
import { parseStored } from "../dice/parse.ts";
import { plain } from "./plain.ts";
import type { PoolSpec, Ruleset } from "./ruleset.ts";

type Issues = Extract<SheetCheck, { ok: false }>["problems"];

/** A misspelt field would otherwise be dropped without a word, and its default used. */
function strays(given: unknown, read: unknown, path: Issues[number]["path"] = []): Issues {
  if (typeof given !== "object" || typeof read !== "object" || !given || !read) return [];
  return Object.entries(given).flatMap(([key, value]: [string, unknown]): Issues => {
    const here = [...path, Array.isArray(given) ? Number(key) : key];
    if (value === undefined) return [];
    if (!Object.hasOwn(read, key)) return [{ path: here, message: "is not a field of this game" }];
    return strays(value, (read as Fields)[key], here);
  });
}

export function readFields(schema: Ruleset["sheet"], given: unknown): Fields | Issues {
  const { data, error } = schema.safeParse(given);
  if (error) {
    return error.issues.map(({ path, message }) => ({
      path: path.map((part) => (typeof part === "number" ? part : String(part))),
      message,
    }));
  }
  const unknown = strays(given, data);
  return unknown.length ? unknown : (plain(data) as Fields);
}

/** Reads a sheet, fills in its defaults, and works out what follows from it. */
export function checkSheet(ruleset: Ruleset, given: unknown, options: unknown = {}): SheetCheck {
  const sheet = readFields(ruleset.sheet, given);
  if (Array.isArray(sheet)) return { ok: false, problems: sheet };
  const rules = storedOptions(ruleset, {
    ...(ruleset.options.parse({}) as Fields),
    ...(options as Fields),
  });

  return {
    ok: true,
    sheet,
    assumed: Object.keys(sheet).filter((key) => (given as Fields)[key] === undefined),
    pools: startingPools(ruleset, sheet, rules),
    namedTraits:
      ruleset.abilities?.namedTraits && Object.keys(ruleset.abilities.namedTraits(sheet)),
    derived: [...(ruleset.derived?.(sheet, rules) ?? [])],
  };
}

/** For what a game works out from a sheet alone, such as its list of attacks: it is done once. */
export function perSheet<Sheet extends object, Value>(
  work: (sheet: Sheet) => Value,
): (sheet: Sheet) => Value {
  return cached(work);
}

/** For a field's `presets`: values to start from, each offered under its own name. */
export function presets<Value extends { name: string }>(
  values: readonly Value[],
): { name: string; value: Value }[] {
  return values.map((value) => ({ name: value.name, value }));
}

const storedReader = cached((schema: z.ZodType) =>
  cached((fields: Fields): Fields => {
    const parsed = parseStored(schema, fields).data as Fields | undefined;
    return plain(parsed ?? { ...(schema.parse({}) as Fields), ...fields });
  }),
);

/**
 * A stored sheet, or stored options, through the game's present schema, so that a field added since
 * has its default. What the schema has come to refuse plays on as it was stored.
 */
export function readStored(schema: z.ZodType, fields: Fields): Fields {
  return storedReader(schema)(fields);
}

export function startingPools(
  ruleset: Ruleset,
  sheet: unknown,
  options: Fields,
  further: readonly FurtherPool[] = [],
): Pool[] {
  const own = ruleset.pools(sheet, options);
  const named = further.map(({ name, max }): PoolSpec => ({
    key: `pool:${name}`,
    label: name,
    max,
    min: 0,
  }));
  return [...own, ...named.filter(({ key }) => !own.some((pool) => pool.key === key))].map(
    ({ key, label, max, start = max, min = start === 0 ? 0 : undefined, step, spare }) => ({
      key,
      label,
      max,
      value: start,
      ...(min !== undefined && { min }),
      ...(step !== undefined && { step }),
      ...(spare && { spare }),
    }),
  );
}

/** As much of a difference as the pool has room for. One already past a bound goes no further past it. */
export function withinBounds({ value, min = -Infinity, max }: Pool, by: number): number {
  return by > 0 ? Math.min(by, Math.max(0, max - value)) : Math.max(by, Math.min(0, min - value));
}

/** Why a pool cannot be set to this value. Setting is the one way past its most. */
export function whyNotValue(
  { label, min = -Infinity, step = 1 }: Pool,
  value: number,
): string | undefined {
  if (value < min) return `${label} cannot be under ${min}`;
  if (Number.isInteger(value / step)) return undefined;
  return step === 1 ? `${label} must be a whole number` : `${label} must be a multiple of ${step}`;
}

const optionsReader = cached((schema: z.ZodType) =>
  cached((stored: Fields): Fields => {
    // A stored fight names every switch that there then was. One that it lacks has come since.
    const shape = schema instanceof z.ZodObject ? (schema.shape as Record<string, z.ZodType>) : {};
    const before = Object.entries(shape).map(([key, field]): [string, unknown] => [
      key,
      field.meta()?.before,
    ]);
    const then = {
      ...Object.fromEntries(before.filter(([, value]) => value !== undefined)),
      ...stored,
    };
    return { ...stored, ...readStored(schema, then) };
  }),
);

/** The game's own options through its schema, beside the table's numbers and house rules. */
export function storedOptions(ruleset: Ruleset, stored: Fields): Fields {
  return optionsReader(ruleset.options)(stored);
}
