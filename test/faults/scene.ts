import { setTimeout as sleep } from "node:timers/promises";
import { type RedisServer, until } from "../../server/src/testing/redis-server.ts";
import type { Chance } from "./chance.ts";
import type { Player } from "./player.ts";
import type { Rig } from "./rig.ts";
import type { Table } from "./table.ts";

const MOST_AIMING_MS = 12;

/** Fights under way on a rig: what a fault acts on. */
export class Scene {
  constructor(
    readonly rig: Rig,
    readonly tables: readonly Table[],
    readonly chance: Chance,
  ) {}

  get players(): Player[] {
    return this.tables.flatMap(({ players }) => players);
  }

  get doubts(): number {
    return this.players.reduce((sum, { doubts }) => sum + doubts, 0);
  }

  redisOf({ http }: Table): RedisServer {
    return this.rig.store.redisOf!(http.id);
  }

  /** Has everyone send at once, and returns somewhere in the midst of those commands. */
  async rush(): Promise<void> {
    for (const player of this.players) player.hurry();
    await sleep(this.chance.below(MOST_AIMING_MS));
  }

  /** Waits until everyone is connected, and has had an answer to whatever was in doubt. */
  async calm(): Promise<void> {
    const { players } = this;
    const before = players.map(({ beats }) => beats);
    for (const player of players) player.hurry();
    await until("play resumes by itself", () =>
      players.every((player, index) => player.beats > before[index]! && !player.toldOfOutage),
    );
  }
}
