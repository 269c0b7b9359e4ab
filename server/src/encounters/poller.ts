import type { Gate } from "./gate.ts";
import type { Room } from "./room.ts";

const POLLS_PER_TOKEN_CHECK = 6;
const POLLS_PER_POLL_WHILE_DOWN = 10;

interface Polled {
  readonly room: Room;
  readonly gate: Gate;
  readonly replica: { follow(): Promise<unknown>; save(): Promise<void> };
  /** Runs a job in the encounter's queue. */
  run(job: () => Promise<void>): Promise<void>;
}

/** Looks at the store for one encounter, in case a message was lost or an outage is over. */
export class Poller {
  readonly #polled: Polled;
  readonly #pollMs: number;
  #polledAt = performance.now();
  #polls = 0;
  #polling = false;

  constructor(polled: Polled, pollMs: number) {
    this.#polled = polled;
    this.#pollMs = pollMs;
  }

  tick(now: number, storeInDoubt: boolean): void {
    const { room } = this.#polled;
    const urgent = storeInDoubt || !room.storeUp;
    const waitMs = urgent ? this.#pollMs / POLLS_PER_POLL_WHILE_DOWN : this.#pollMs;
    if (room.empty || this.#polling || now - this.#polledAt < waitMs) return;
    this.#polledAt = now;
    this.#polling = true;
    room.renewPresence();
    this.#polled
      .run(() => this.#poll())
      .catch(() => {})
      .finally(() => (this.#polling = false));
  }

  async #poll(): Promise<void> {
    const { room, gate, replica } = this.#polled;
    const wasDown = !room.storeUp;
    if (wasDown || ++this.#polls % POLLS_PER_TOKEN_CHECK === 0) await gate.sweep();
    await replica.follow();
    // A full store can be read, so only a write shows that play can go on.
    if (wasDown) await replica.save();
    room.setStoreUp(true);
  }
}
