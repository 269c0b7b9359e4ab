import type { Fields } from "../protocol/index.ts";
import { cleanText, NONE, readPlain, unguard, type Cell } from "./cells.ts";
import type { DecimalMark, Read } from "./numbers.ts";
import { presetNamed, ratedPart, readPart } from "./parts.ts";
import { isFields, itemsOf, shapesAlong, titleAt, valueAt, type Path } from "./paths.ts";
import { readPhrase } from "./phrases.ts";
import { nameFieldOf, type Shape, type ShapeOf } from "./shape.ts";
import { quote } from "./words.ts";

/** A sheet being filled in from one line's cells. Its lists may have gaps until it is finished. */
export class DraftSheet {
  readonly #sheet: Fields = {};
  /** Items that share a cell with another, and so follow those that have columns of their own. */
  readonly #further: { list: Path; item: unknown }[] = [];
  readonly #unknownNames: { path: Path; name: string }[] = [];
  readonly #fields: readonly Shape[];
  readonly #mark?: DecimalMark;

  constructor(fields: readonly Shape[], mark?: DecimalMark) {
    this.#fields = fields;
    this.#mark = mark;
  }

  /** Gives why not, if the cell cannot be read. Outer parts must be written before their fields. */
  write(path: Path, cell: Cell): string | undefined {
    const [outer, shape] = [undefined, ...shapesAlong(this.#fields, path)].slice(-2);
    if (!shape) return undefined;
    const text = cleanText(cell);
    if (text === NONE) return this.#put(path, { value: undefined });
    if (outer?.kind === "list") return this.#writeItems(path, shape, cell);
    if (shape.kind === "group") return this.#writePart(path, shape, text);
    const phrase = outer?.kind === "group" && readPhrase(shape, outer.fields, text);
    if (phrase) {
      for (const [key, value] of Object.entries(phrase)) this.#put(path.with(-1, key), { value });
      return undefined;
    }
    if (outer && shape === nameFieldOf(outer)) this.#start(path.slice(0, -1), outer, unguard(text));
    return this.#put(path, this.#plain(shape, cell));
  }

  rate(list: Shape, name: string, level: number): void {
    if (list.kind !== "list") return;
    this.#further.push({ list: [list.key], item: ratedPart(list.item, name, level) });
  }

  finish(): { sheet: Fields; notes: string[] } {
    const notes = this.#unknownNames
      .filter(({ path }) => Object.keys(valueAt(this.#sheet, path) ?? {}).length <= 1)
      .map(({ path, name }) => this.#unknown(path, name));
    for (const { list, item } of this.#further) {
      this.#put([...list, itemsOf(valueAt(this.#sheet, list)).length], { value: item });
    }
    return { sheet: withoutGaps(this.#sheet) as Fields, notes };
  }

  /** The columns' own path for one in the finished sheet, whose gaps have closed. */
  origin(path: Path): Path {
    const origin: Path[number][] = [];
    for (const step of path) {
      const items = Array.from(itemsOf(valueAt(this.#sheet, origin)).entries());
      const present = items.filter(([, item]) => item !== undefined);
      origin.push(typeof step === "number" ? (present[step]?.[0] ?? step) : step);
    }
    return origin;
  }

  #unknown(path: Path, name: string): string {
    const [outer] = path;
    const title = titleAt(this.#fields, [outer ?? ""]);
    return `${title}: ${quote(name)} is not ready-made, and nothing more is given, so it has the default numbers.`;
  }

  #plain(shape: Shape, cell: Cell): Read<unknown> {
    const clean = typeof cell === "string" ? cleanText(cell) : cell;
    return readPlain(shape, clean, this.#mark);
  }

  /** A name that is a preset's brings that preset, for later cells to change. */
  #start(path: Path, shape: Shape, name: string): void {
    const preset = presetNamed(shape, name);
    if (valueAt(this.#sheet, path) !== undefined) return;
    if (preset) this.#put(path, { value: preset.value });
    else if (shape.presets.length > 0) this.#unknownNames.push({ path, name });
  }

  #writePart(path: Path, shape: ShapeOf<"group">, text: string): string | undefined {
    if (/^(none|no)$/i.test(text) && !presetNamed(shape, text)) {
      return this.#put(path, { value: undefined });
    }
    const read = readPart(shape, unguard(text));
    if ("value" in read && isBareName(read.value) && !presetNamed(shape, text)) {
      this.#unknownNames.push({ path, name: text });
    }
    return this.#put(path, read);
  }

  #writeItems(path: Path, item: Shape, cell: Cell): string | undefined {
    const text = cleanText(cell);
    const whole = typeof cell !== "string" || /^['{]/.test(text) || presetNamed(item, text);
    const [first = "", ...rest] = whole
      ? [text]
      : cell
          .split(/[;\n]|,(?!\d)/)
          .map(cleanText)
          .filter(Boolean);
    for (const part of rest) {
      const read = item.kind === "group" ? readPart(item, part) : this.#plain(item, part);
      if ("why" in read) return read.why;
      if (isBareName(read.value) && !presetNamed(item, part)) {
        this.#unknownNames.push({ path: [...path.slice(0, -1), -1], name: part });
      }
      this.#further.push({ list: path.slice(0, -1), item: read.value });
    }
    return item.kind === "group"
      ? this.#writePart(path, item, first)
      : this.#put(path, this.#plain(item, first));
  }

  #put(path: Path, read: Read<unknown>): string | undefined {
    if ("why" in read) return read.why;
    let holder = this.#sheet;
    for (const [depth, step] of path.slice(0, -1).entries()) {
      if (typeof holder[step] !== "object" || holder[step] === null) {
        holder[step] = typeof path[depth + 1] === "number" ? [] : {};
      }
      holder = holder[step] as Fields;
    }
    holder[path.at(-1) ?? ""] = structuredClone(read.value);
    return undefined;
  }
}

function isBareName(value: unknown): boolean {
  return isFields(value) && Object.keys(value).join() === "name";
}

function withoutGaps(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== undefined).map(withoutGaps);
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, member]) => member !== undefined)
      .map(([key, member]) => [key, withoutGaps(member)]),
  );
}
