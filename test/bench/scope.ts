import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Holds what a part has opened, and closes it, last first, however the part ends. */
export class Scope {
  static readonly #open = new Set<Scope>();
  readonly #closers: (() => unknown)[] = [];

  static async run<Result>(use: (scope: Scope) => Promise<Result>) {
    const scope = new Scope();
    Scope.#open.add(scope);
    try {
      return await use(scope);
    } finally {
      await scope.#close();
      Scope.#open.delete(scope);
    }
  }

  static async closeAll() {
    for (const scope of [...Scope.#open].reverse()) await scope.#close();
  }

  defer(close: () => unknown) {
    this.#closers.push(close);
  }

  folder() {
    const folder = mkdtempSync(join(tmpdir(), "riposte-bench-"));
    this.defer(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
  }

  async #close() {
    while (this.#closers.length > 0) await this.#closers.pop()!();
  }
}
