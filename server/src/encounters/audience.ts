import type { Viewer } from "@riposte/shared/engine";
import {
  type Countdowns,
  type Notice,
  type Presence,
  type ServerMessages,
  type Sync,
  type View,
} from "@riposte/shared/protocol";
import { PatchWriter } from "./patch-writer.ts";
import type { Timers } from "./timers.ts";
import { type Pass, viewerOf } from "./tokens.ts";

export type Payload<Name extends keyof ServerMessages> = Parameters<ServerMessages[Name]>[0];

/** One connection, whatever carries it. */
export interface Client {
  readonly pass: Pass;
  /** The number of the last update that it was sent. */
  readonly n: number;
  send<Name extends keyof ServerMessages>(name: Name, payload: Payload<Name>): void;
  /** Sends the next update. Its patch is already JSON. */
  update(patch: string | undefined, ack?: string, countdowns?: Countdowns): void;
  /** Ends the connection for good. */
  dismiss(notice: Notice): void;
  /** Ends the connection so that the client comes back. */
  drop(): void;
}

export interface Ack {
  readonly client: Client;
  readonly id: string;
}

/** The clients of one holder, who share a view, and what they were last sent. */
interface Party {
  readonly viewer: Viewer;
  clients: Client[];
  view: View;
  timers: string;
}

const UNDONE: Notice = { kind: "undone", message: "The GM undid part of the fight." };

/** This node's clients of one encounter. */
export class Audience {
  readonly #parties = new Map<string, Party>();
  readonly #project: (viewer: Viewer) => View;
  readonly #timers: Timers;
  readonly #onFault: (error: unknown) => void;

  constructor(
    project: (viewer: Viewer) => View,
    timers: Timers,
    onFault: (error: unknown) => void,
  ) {
    this.#project = project;
    this.#timers = timers;
    this.#onFault = onFault;
  }

  get empty(): boolean {
    return this.#parties.size === 0;
  }

  get clients(): Client[] {
    return [...this.#parties.values()].flatMap(({ clients }) => clients);
  }

  get presence(): Presence {
    const online = [...this.#parties.keys()].filter((holder) => holder !== "watch");
    return { online, watchers: this.count("watch") };
  }

  count(holder: string): number {
    return this.#parties.get(holder)?.clients.length ?? 0;
  }

  add(client: Client): void {
    const party = this.#parties.get(client.pass.holder);
    if (party) {
      party.clients = [...party.clients, client];
      return;
    }
    const viewer = viewerOf(client.pass);
    const view = this.#project(viewer);
    this.#parties.set(client.pass.holder, { viewer, clients: [client], view, timers: "" });
  }

  remove(client: Client): void {
    const party = this.#parties.get(client.pass.holder);
    if (!party) return;
    party.clients = party.clients.filter((other) => other !== client);
    if (party.clients.length === 0) this.#parties.delete(client.pass.holder);
  }

  sync(client: Client, rest: Pick<Sync, "presence" | "storeUp" | "build">): void {
    const party = this.#parties.get(client.pass.holder);
    if (!party) return;
    const view = (party.view = this.#project(party.viewer));
    party.timers = this.#timers.signature(view);
    client.send("sync", { n: client.n, view, countdowns: this.#timers.countdowns(view), ...rest });
  }

  /**
   * Sends each client at most one update. One whose view is unchanged is sent nothing, not even
   * word of an undo, since the bare fact of a message would tell of a secret move.
   */
  show(ack?: Ack, undone = false): void {
    const writer = new PatchWriter();
    for (const party of this.#parties.values()) {
      const patch = this.#advance(party, writer);
      const countdowns = this.#changedCountdowns(party);
      for (const client of party.clients) {
        const id = client === ack?.client ? ack.id : undefined;
        if (patch === undefined && countdowns === undefined && id === undefined) continue;
        client.update(patch, id, countdowns);
        if (undone && patch !== undefined) client.send("notice", UNDONE);
      }
    }
  }

  #advance(party: Party, writer: PatchWriter): string | undefined {
    try {
      const before = party.view;
      party.view = this.#project(party.viewer);
      return writer.write(before, party.view);
    } catch (error) {
      this.#onFault(error);
      return undefined;
    }
  }

  #changedCountdowns(party: Party): Countdowns | undefined {
    const timers = this.#timers.signature(party.view);
    if (timers === party.timers) return undefined;
    party.timers = timers;
    return this.#timers.countdowns(party.view);
  }

  tell<Name extends keyof ServerMessages>(name: Name, payload: Payload<Name>): void {
    for (const client of this.clients) client.send(name, payload);
  }
}

export function acknowledge({ client, id }: Ack): void {
  client.update(undefined, id);
}
