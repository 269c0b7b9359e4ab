import { Connection, type Dialling } from "./connection.ts";
import type { Address } from "./url.ts";

/**
 * The two connections to one master. Messages have their own, because Redis drops a subscriber
 * whose replies pile up, as a long read's would.
 */
export class Master {
  readonly address: Address;
  commands: Connection;
  messages: Connection;
  readonly #dialling: Dialling;
  #connecting: Promise<void> | undefined;
  #closed = false;

  constructor(address: Address, dialling: Dialling) {
    this.address = address;
    this.#dialling = dialling;
    this.commands = new Connection(address, dialling);
    this.messages = new Connection(address, dialling);
    void this.#connect([this.commands, this.messages]);
  }

  /** Replaces whichever connection has failed. Rejects if Redis still cannot be reached. */
  mend(): Promise<void> {
    if (this.#connecting) return this.#connecting;
    if (this.#closed) return Promise.resolve();
    const fresh: Connection[] = [];
    const renew = (old: Connection): Connection => {
      if (old.ready) return old;
      const connection = new Connection(this.address, this.#dialling);
      fresh.push(connection);
      return connection;
    };
    this.commands = renew(this.commands);
    this.messages = renew(this.messages);
    return this.#connect(fresh);
  }

  #connect(connections: readonly Connection[]): Promise<void> {
    const attempts = connections.map((connection) => connection.connect());
    this.#connecting = Promise.allSettled(attempts).then(async () => {
      this.#connecting = undefined;
      await Promise.all(attempts);
    });
    this.#connecting.catch(() => {});
    return this.#connecting;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.messages.cut();
    await this.commands.close();
  }
}
