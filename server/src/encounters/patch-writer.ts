import { diff, type View } from "@riposte/shared/protocol";

/**
 * Writes one commit's patches as JSON. Most parts of a view, such as the feed, are the same object
 * for a whole side, so each is compared and written once.
 */
export class PatchWriter {
  readonly #written = new Map<unknown, { before: unknown; json: string | undefined }>();

  /** Undefined when nothing changed. */
  write(before: View, after: View): string | undefined {
    let fields = "";
    for (const key in after) {
      const json = this.#part(before[key as keyof View], after[key as keyof View]);
      if (json !== undefined) fields += `${fields && ","}"${key}":${json}`;
    }
    return fields ? `{${fields}}` : undefined;
  }

  #part(before: unknown, after: unknown): string | undefined {
    if (before === after) return undefined;
    const known = this.#written.get(after);
    if (known && known.before === before) return known.json;
    const patch = diff(before, after);
    if (patch === undefined) return undefined;
    const json = JSON.stringify(patch);
    this.#written.set(after, { before, json });
    return json;
  }
}
