import { type Intent, problem, type Problem, type View } from "@riposte/shared/protocol";
import type { Guest } from "../../server/src/testing/guest.ts";
import type { TestTable } from "../../server/src/testing/test-table.ts";
import type { Sent, Witness } from "./audit.ts";
import type { Chance } from "./chance.ts";

const MOST_RETRY_MS = 3000;
const MOST_THINKING_MS = 5000;
const NO_ANSWER = problem("unavailable", "The connection failed.");

export type Mind = (view: View, chance: Chance) => Intent | undefined;

/** A client that does as the protocol says: it reconnects, and sends again what had no answer. */
export class Player {
  /** Tries that ended with no word on whether the command was stored. */
  doubts = 0;
  /** Turns of its loop, each of which ends with nothing unanswered. Its socket may have been cut meanwhile. */
  beats = 0;
  readonly #sent: (Sent & { intent: Intent })[] = [];
  readonly #guests: Guest[] = [];
  readonly #linesSeen = new Set<string>();
  readonly #sleepers: (() => void)[] = [];
  #playing = true;
  #gone = false;
  #connecting: Promise<void> | undefined;

  /** `doors` is the same table, by way of each node. */
  constructor(
    readonly doors: readonly TestTable[],
    readonly holder: string,
    readonly token: string,
    readonly chance: Chance,
  ) {}

  async play(mind: Mind): Promise<void> {
    while (this.#playing) {
      const guest = await this.connected();
      const intent = guest && mind(guest.view, this.chance);
      if (intent) await this.command(intent);
      this.beats++;
      if (this.#playing) await this.#doze(MOST_THINKING_MS);
    }
  }

  #doze(mostMs: number): Promise<undefined> {
    return new Promise((wake) => {
      this.#sleepers.push(() => wake(undefined));
      setTimeout(wake, this.chance.below(mostMs), undefined);
    });
  }

  hurry(): void {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  rest(): void {
    this.#playing = false;
    this.hurry();
  }

  leave(): void {
    this.rest();
    this.#gone = true;
    this.#guests.at(-1)?.close();
  }

  get online(): boolean {
    return this.#guests.at(-1)?.socket.connected === true;
  }

  /** Whether the last that it heard of the store is that it is down. */
  get toldOfOutage(): boolean {
    return this.#guests.at(-1)?.storeUp === false;
  }

  async command(intent: Intent): Promise<void> {
    const sent = { id: `c${this.#sent.length}`, intent, confirmations: 0 };
    this.#sent.push(sent);
    await this.#insist(sent, this.chance.oneIn(5));
  }

  /** Sends a new command by HTTP and by socket at once, and an old one again. */
  async repeat(): Promise<boolean> {
    const old = this.#sent.filter(({ confirmations }) => confirmations > 0);
    const intent = { type: "chat", text: "/r 3d6" } as const;
    const sent = { id: `c${this.#sent.length}`, intent, confirmations: 0 };
    this.#sent.push(sent);
    await Promise.all([
      this.#insist(sent, true),
      this.#insist(sent, false),
      old.length > 0 && this.#insist(this.chance.pick(old), this.chance.oneIn(2)),
    ]);
    return sent.confirmations === 2;
  }

  async #insist(sent: Sent & { intent: Intent }, byHttp: boolean): Promise<void> {
    while (!this.#gone) {
      const askedAt = Date.now();
      const refusal = await (byHttp ? this.#post(sent) : this.#emit(sent));
      if (refusal?.code !== "unavailable") {
        if (refusal) sent.refusal = { ...refusal, askedAt };
        else sent.confirmations++;
        return;
      }
      this.doubts++;
      await this.#doze(MOST_RETRY_MS);
    }
  }

  #post({ id, intent }: { id: string; intent: Intent }): Promise<Problem | undefined> {
    const reply = this.chance.pick(this.doors).send(intent, this.token, id);
    return reply.then(
      ({ status, body }) => (status === 200 ? undefined : (body.error ?? NO_ANSWER)),
      () => NO_ANSWER,
    );
  }

  async #emit({ id, intent }: { id: string; intent: Intent }): Promise<Problem | undefined> {
    const guest = await this.connected();
    return guest?.socket.connected ? guest.send(intent, id) : NO_ANSWER;
  }

  async connected(): Promise<Guest | undefined> {
    while (!this.#gone && !this.online) {
      await (this.#connecting ??= this.#connect().finally(() => (this.#connecting = undefined)));
    }
    return this.#guests.at(-1);
  }

  async #connect(): Promise<void> {
    const door = this.chance.pick(this.doors);
    const guest = await door.connect(this.token).catch(() => this.#doze(MOST_RETRY_MS));
    if (!guest) return;
    if (this.#gone) return guest.close();
    const look = () => {
      for (const { id } of [...guest.view.feed, ...guest.view.chat]) this.#linesSeen.add(id);
    };
    guest.socket.on("update", look).on("sync", look);
    look();
    this.#guests.push(guest);
  }

  get witness(): Witness {
    return {
      holder: this.holder,
      sent: this.#sent,
      view: this.#guests.at(-1)?.view,
      linesSeen: [...this.#linesSeen],
      gaps: this.#guests.reduce((sum, { gaps }) => sum + gaps, 0),
      notices: this.#guests.flatMap(({ notices }) => notices),
    };
  }
}
