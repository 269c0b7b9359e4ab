import type { Presence } from "@riposte/shared/protocol";

/** Who is connected to the other nodes. A node that stops saying so is taken to be dead. */
export class RemotePresence {
  readonly #nodes = new Map<string, Presence & { expiresAt: number }>();

  hear(node: string, { online, watchers }: Presence, expiresAt: number): void {
    if (online.length === 0 && watchers === 0) this.#nodes.delete(node);
    else this.#nodes.set(node, { online, watchers, expiresAt });
  }

  /** Whether any node was dropped. */
  expire(now: number): boolean {
    const before = this.#nodes.size;
    for (const [node, { expiresAt }] of this.#nodes) if (expiresAt <= now) this.#nodes.delete(node);
    return this.#nodes.size < before;
  }

  with(local: Presence): Presence {
    const all = [local, ...this.#nodes.values()];
    return {
      online: [...new Set(all.flatMap(({ online }) => online))].sort(),
      watchers: all.reduce((sum, { watchers }) => sum + watchers, 0),
    };
  }
}
