import { type Encounter, isGm, timedPrompts, type Viewer } from "@riposte/shared/engine";
import type { Hex, Notice, Presence, View } from "@riposte/shared/protocol";
import { Refusal } from "../refusal.ts";
import { type Ack, acknowledge, Audience, type Client } from "./audience.ts";
import { type News, writeNews } from "./news.ts";
import { RemotePresence } from "./presence.ts";
import type { Services } from "./services.ts";
import { Timers } from "./timers.ts";
import { isSeat, viewerOf } from "./tokens.ts";

/** What a room needs of its encounter. */
export interface Stage {
  readonly id: string;
  readonly state: Encounter;
  view(viewer: Viewer): View;
  timeOut(prompt: string, stillDue: () => boolean): void;
  reportFault(error: unknown): void;
}

const NOTICES = {
  "store-down": "The server cannot reach its store. Play goes on by itself when it can.",
  "store-up": "The store is back. Play on.",
  "history-lost":
    "The store lost its latest moves, and the fight has gone back to the last one that it kept.",
  revoked: "This link no longer works. Ask the GM for a new one.",
  deleted: "The GM deleted this encounter.",
};

function notice(kind: keyof typeof NOTICES): Notice {
  return { kind, message: NOTICES[kind] };
}

const POLLS_MISSED_BY_DEAD_NODE = 3;

export function holdsPlace(state: Encounter, holder: string): boolean {
  return !isSeat(holder) || state.table.seats.some(({ id }) => id === holder);
}

/** The people at an encounter, and all that they are told beside the log. */
export class Room {
  readonly #stage: Stage;
  readonly #services: Services;
  readonly #timers: Timers;
  readonly #audience: Audience;
  readonly #elsewhere = new RemotePresence();
  #storeUp = true;
  #presenceToAnnounce = false;
  #presenceToShow = false;
  #presenceShown = "";
  #lossUntold = false;
  #lostAt = -Infinity;

  constructor(stage: Stage, services: Services) {
    this.#stage = stage;
    this.#services = services;
    this.#timers = new Timers((prompt, stillDue) => stage.timeOut(prompt, stillDue));
    this.#audience = new Audience(
      (viewer) => stage.view(viewer),
      this.#timers,
      (error) => stage.reportFault(error),
    );
  }

  get empty(): boolean {
    return this.#audience.empty;
  }

  get storeUp(): boolean {
    return this.#storeUp;
  }

  requireSpace(holder: string): void {
    const { spectators, seatSockets } = this.#services.limits;
    const [limit, what] = holder === "watch" ? [spectators, "spectators"] : [seatSockets, "tabs"];
    if (this.#audience.count(holder) < limit) return;
    throw new Refusal("too-many", `This link is already open in ${limit} ${what}, the limit.`);
  }

  enter(client: Client): void {
    this.requireSpace(client.pass.holder);
    this.#audience.add(client);
    this.#presenceToAnnounce = this.#presenceToShow = true;
    this.#presenceShown = "";
    this.#runTimers();
    this.sync(client);
    if (this.#lossUntold) this.#tellOfLoss();
  }

  leave(client: Client): void {
    this.#audience.remove(client);
    this.#presenceToAnnounce = this.#presenceToShow = true;
    if (this.empty) this.#runTimers();
  }

  sync(client: Client): void {
    const { build } = this.#services;
    this.#audience.sync(client, { presence: this.#presence(), storeUp: this.#storeUp, build });
  }

  show(ack?: Ack, undone?: boolean): void {
    this.#runTimers();
    this.#audience.show(ack, undone);
  }

  resetTimers(): void {
    this.#timers.follow([]);
    this.#runTimers();
  }

  /** Nobody can answer while the store is down, so no timer runs then. */
  #runTimers(): void {
    this.#timers.follow(this.#storeUp && !this.empty ? timedPrompts(this.#stage.state) : []);
  }

  setStoreUp(up: boolean): void {
    if (up === this.#storeUp) return;
    this.#storeUp = up;
    this.#audience.tell("notice", notice(up ? "store-up" : "store-down"));
    this.show();
  }

  /** Dismisses the clients whose token is not among these hashes. */
  keepOnly(tokens: ReadonlyMap<string, string>, readAt: number): void {
    for (const client of this.#audience.clients) {
      const { pass } = client;
      if (pass.checkedAt > readAt) continue;
      if (tokens.get(pass.holder) === pass.tokenHash) pass.checkedAt = readAt;
      else this.#dismiss(client, "revoked");
    }
  }

  /** A co-GM who removed their own seat is still told that the command is stored. */
  dismissUnseated(ack?: Ack): void {
    for (const client of this.#audience.clients) {
      if (holdsPlace(this.#stage.state, client.pass.holder)) continue;
      if (client === ack?.client) acknowledge(ack);
      this.#dismiss(client, "revoked");
    }
  }

  #dismiss(client: Client, why: "revoked" | "deleted"): void {
    this.leave(client);
    client.dismiss(notice(why));
  }

  /** The encounter has gone back to a log that lacks some of what was shown. */
  startOver(): void {
    this.dismissUnseated();
    this.resetTimers();
    for (const client of this.#audience.clients) this.sync(client);
    this.#tellOfLoss();
    this.#publish({ kind: "history-lost" });
  }

  #tellOfLoss(): void {
    const { state } = this.#stage;
    const gms = this.#audience.clients.filter(({ pass }) => isGm(state, viewerOf(pass)));
    for (const gm of gms) gm.send("notice", notice("history-lost"));
    this.#lossUntold = gms.length === 0;
    this.#lostAt = performance.now();
  }

  ping({ pass: { holder } }: Client, hex: Hex): void {
    const seat = this.#stage.state.table.seats.find(({ id }) => id === holder);
    const from = seat?.name ?? (holder === "gm" ? "GM" : "A spectator");
    this.#audience.tell("pinged", { hex, from });
    this.#publish({ kind: "ping", hex, from });
  }

  hear(news: Exclude<News, { kind: "head" | "deleted" }>): void {
    const now = performance.now();
    const patienceMs = POLLS_MISSED_BY_DEAD_NODE * this.#services.pace.pollMs;
    switch (news.kind) {
      case "opened":
        return this.renewPresence();
      case "presence":
        this.#presenceToShow = true;
        return this.#elsewhere.hear(news.node, news, now + patienceMs);
      case "ping":
        return this.#audience.tell("pinged", { hex: news.hex, from: news.from });
      case "history-lost":
        if (now - this.#lostAt > patienceMs) this.#tellOfLoss();
    }
  }

  renewPresence(): void {
    if (!this.empty) this.#announce();
  }

  /** Comings and goings are told once a tick, so that a crowd arriving costs one message each. */
  tick(now: number): void {
    if (this.#presenceToAnnounce) this.#announce();
    if (!this.#elsewhere.expire(now) && !this.#presenceToShow) return;
    this.#presenceToShow = false;
    const presence = this.#presence();
    const shown = JSON.stringify(presence);
    if (shown !== this.#presenceShown) this.#audience.tell("presence", presence);
    this.#presenceShown = shown;
  }

  #presence(): Presence {
    return this.#elsewhere.with(this.#audience.presence);
  }

  #announce(): void {
    this.#presenceToAnnounce = false;
    this.#publish({ kind: "presence", node: this.#services.node, ...this.#audience.presence });
  }

  #publish(news: Parameters<typeof writeNews>[0]): void {
    this.#services.store.publish(this.#stage.id, writeNews(news));
  }

  close(deleted: boolean): void {
    for (const client of this.#audience.clients) {
      this.leave(client);
      if (deleted) client.dismiss(notice("deleted"));
      else client.drop();
    }
    if (this.#presenceToAnnounce) this.#announce();
  }
}
