import type { Encounter } from "@riposte/shared/engine";
import type { LogStore } from "../log/store.ts";
import { BAD_TOKEN, NO_ENCOUNTER, Refusal } from "../refusal.ts";
import { holdsPlace, type Room } from "./room.ts";
import type { Pass } from "./tokens.ts";

/** Knows whether a pass that once opened an encounter still does. */
export class Gate {
  readonly #encounter: string;
  readonly #store: LogStore;
  readonly #room: Room;
  #tokensChangedAt = performance.now();

  constructor(encounter: string, store: LogStore, room: Room) {
    this.#encounter = encounter;
    this.#store = store;
    this.#room = room;
  }

  /** Whether the pass is good without asking the store. */
  knows(pass: Pass, state: Encounter): boolean {
    return pass.checkedAt >= this.#tokensChangedAt && holdsPlace(state, pass.holder);
  }

  /** Throws, or rejects, if the pass is no longer good. Nearly always there is nothing to await. */
  vet(pass: Pass, state: Encounter): Promise<void> | undefined {
    if (!holdsPlace(state, pass.holder)) throw Refusal.of(BAD_TOKEN);
    return pass.checkedAt < this.#tokensChangedAt ? this.#checkAgain(pass) : undefined;
  }

  async #checkAgain(pass: Pass): Promise<void> {
    const readAt = performance.now();
    const tokens = await this.#store.tokens(this.#encounter);
    if (tokens.get(pass.holder) !== pass.tokenHash) throw Refusal.of(BAD_TOKEN);
    pass.checkedAt = readAt;
  }

  tokensChanged(): Promise<void> {
    this.#tokensChangedAt = performance.now();
    return this.sweep();
  }

  /** Dismisses every client whose token the store no longer holds. */
  async sweep(): Promise<void> {
    const readAt = performance.now();
    const tokens = await this.#store.tokens(this.#encounter);
    if (tokens.size === 0) throw Refusal.of(NO_ENCOUNTER);
    this.#room.keepOnly(tokens, readAt);
  }
}
