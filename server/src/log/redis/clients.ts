// One Redis, a Cluster and Sentinel behind one interface. node-redis finds the masters and routes to them.
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import slotOf from "cluster-key-slot";
import {
  createClient,
  createCluster,
  createSentinel,
  ErrorReply,
  type RedisClientOptions,
  type RedisClientType,
} from "redis";
import { probeKey } from "./keys.ts";
import { type Access, type Address, nameOf, type RedisUrl } from "./url.ts";

type None = Record<never, never>;
export type Command = readonly (string | Buffer)[];
export type SendOptions = Parameters<RedisClientType<None, None, None, 2>["sendCommand"]>[1];
type Listener = (message: string) => void;

export interface Dialling extends Access {
  /** How long Redis may take over any one reply. */
  readonly deadlineMs: number;
}

export interface Client {
  connect(): Promise<unknown>;
  destroy(): unknown;
  /** To the master that holds `key`. */
  send<Reply>(key: string, command: Command, options?: SendOptions): Promise<Reply>;
  /** Each master, with a key of its own that is never set. */
  masters(): { name: string; key: string }[];
  subscribe(channel: string, listener: Listener): Promise<unknown>;
  unsubscribe(channel: string, listener: Listener): Promise<unknown>;
  /** How many replicas Sentinel could promote at any moment, without the master's knowing. */
  promotable?(): Promise<number>;
}

export interface Deployment {
  readonly kind: "single" | "cluster" | "sentinel";
  /** `lost` is told when nothing more can be trusted to this client. */
  dial(lost: (cause: Error) => void): Client;
}

/**
 * node-redis writes one socket buffer in each turn of the event loop. At Node's usual 16 kB, a busy
 * server's commits queue up until the deadline blames Redis for them.
 */
const BYTES_PER_TURN = 16 * 1024 * 1024;

/** No client reconnects or sends again by itself: whoever finds it broken dials a new one. */
function optionsFor(
  dialling: Dialling,
  host = "",
): Omit<RedisClientOptions<None, None, None, 2>, "RESP"> {
  const { tls, ca, serverName, username, password, database, deadlineMs } = dialling;
  const socket = {
    connectTimeout: deadlineMs,
    reconnectStrategy: false as const,
    highWaterMark: BYTES_PER_TURN,
  };
  const servername = [host, serverName].find((name) => name && isIP(name) === 0);
  return {
    socket: tls ? { ...socket, tls, ca, servername } : socket,
    username,
    password,
    database,
    disableOfflineQueue: true,
    disableClientInfo: true,
    maintNotifications: "disabled",
    commandOptions: NO_TIMEOUT,
  };
}

const NO_TIMEOUT = { timeout: 0 };

function single(address: Address, dialling: Dialling, lost: (cause: Error) => void): Client {
  const options = optionsFor(dialling, address.host);
  const client = createClient({
    ...options,
    RESP: 2,
    socket: { ...options.socket, ...address },
  }).on("error", lost);
  return {
    // The PING is what finds a missing password, or a Redis still loading its files.
    connect: () => client.connect().then(() => client.ping()),
    destroy: () => client.isOpen && client.destroy(),
    send: (_key, command, options) => client.sendCommand(command, options),
    masters: () => [{ name: nameOf(address), key: probeKey(0) }],
    subscribe: (channel, listener) => client.subscribe(channel, listener),
    unsubscribe: (channel, listener) => client.unsubscribe(channel, listener),
  };
}

/** Asks one node on a connection of its own. */
export async function ask<Reply>(
  address: Address,
  dialling: Dialling,
  command: Command,
): Promise<Reply> {
  const client = single(address, dialling, () => {});
  const silence = sleep(dialling.deadlineMs, undefined, { ref: false }).then(() => {
    throw new Error(`no answer from Redis within ${dialling.deadlineMs} ms`);
  });
  try {
    return await Promise.race([
      client.connect().then(() => client.send<Reply>("", command)),
      silence,
    ]);
  } finally {
    client.destroy();
  }
}

function cluster(seed: Address, dialling: Dialling): Deployment {
  let known = [seed];
  let turn = 0;
  function dial(): Client {
    // Each new client asks another node first, in case that one has stopped answering.
    const first = turn++ % known.length;
    const client = createCluster({
      RESP: 2,
      rootNodes: [...known.slice(first), ...known.slice(0, first)].map((socket) => ({ socket })),
      defaults: optionsFor(dialling),
      commandOptions: NO_TIMEOUT,
      // One master that is down should not keep a node from serving the others' encounters.
      minimizeConnections: true,
    }).on("error", () => {});
    return {
      async connect() {
        await client.connect();
        const nodes = [seed, ...client.masters, ...client.replicas].map(({ host, port }) => ({
          host,
          port,
        }));
        known = [...new Map(nodes.map((node) => [nameOf(node), node])).values()];
      },
      destroy: () => client.destroy(),
      send: (key, command, options) => client.sendCommand(key, false, [...command], options),
      masters() {
        const keys = new Map<string, string>();
        for (let n = 0; keys.size < client.masters.length && n < 100_000; n++) {
          const master = client.slots[slotOf(probeKey(n))]?.master;
          if (master) keys.set(master.address, probeKey(n));
        }
        return [...keys].map(([name, key]) => ({ name, key }));
      },
      subscribe: (channel, listener) => client.sSubscribe(channel, listener),
      unsubscribe: (channel, listener) => client.sUnsubscribe(channel, listener),
    };
  }
  return { kind: "cluster", dial };
}

function canBePromoted(replica: readonly string[]): boolean {
  const field = (name: string): string => replica[replica.indexOf(name) + 1] ?? "";
  return (
    !field("flags").includes("s_down") &&
    field("master-link-status") === "ok" &&
    field("slave-priority") !== "0"
  );
}

async function sentinel(
  url: RedisUrl,
  { master: name, password, others }: NonNullable<RedisUrl["sentinel"]>,
  dialling: Dialling,
): Promise<Deployment> {
  const seeds = [url.address, ...others];
  const asSentinel = { ...dialling, username: undefined, password, database: undefined };
  const master = await Promise.any(
    seeds.map((seed) => ask(seed, asSentinel, ["SENTINEL", "GET-MASTER-ADDR-BY-NAME", name])),
  );
  if (!master) throw new Error(`the Sentinel watches no master named ${name}`);

  function dial(lost: (cause: Error) => void): Client {
    seeds.push(...seeds.splice(0, 1));
    const client = createSentinel({
      RESP: 2,
      name,
      sentinelRootNodes: [...seeds],
      nodeClientOptions: optionsFor(dialling),
      sentinelClientOptions: optionsFor(asSentinel),
      commandOptions: NO_TIMEOUT,
      reserveClient: true,
      maxCommandRediscovers: 0,
      scanInterval: 1000,
    }).on("error", () => {});
    client.on(
      "client-error",
      ({ type, error }: { type: string; error: Error }) => type === "MASTER" && lost(error),
    );
    return {
      async connect() {
        await client.connect();
        // A WAIT that reached the new master would vouch for what only the old one was sent.
        client.on(
          "topology-change",
          ({ type }: { type: string }) =>
            type === "MASTER_CHANGE" && lost(new Error("Redis has a new master")),
        );
      },
      destroy: () => client.destroy().catch(() => {}),
      send: (_key, command, options) => client.sendCommand(false, [...command], options),
      masters: () => [{ name: nameOf(client.getMasterNode() ?? url.address), key: probeKey(0) }],
      subscribe: (channel, listener) => client.subscribe(channel, listener),
      unsubscribe: (channel, listener) =>
        client.unsubscribe(channel, listener as (message: unknown) => void),
      async promotable() {
        const replicas = await ask<string[][]>(
          client.getSentinelNode() ?? url.address,
          asSentinel,
          ["SENTINEL", "REPLICAS", name],
        );
        return replicas.filter(canBePromoted).length;
      },
    };
  }
  return { kind: "sentinel", dial };
}

export async function findDeployment(url: RedisUrl, dialling: Dialling): Promise<Deployment> {
  if (url.sentinel) return sentinel(url, url.sentinel, dialling);
  const isCluster = await ask(url.address, dialling, ["CLUSTER", "SLOTS"]).then(
    () => true,
    (error: unknown) =>
      error instanceof ErrorReply && !/^(NOAUTH|WRONGPASS|LOADING)|AUTH/.test(error.message)
        ? false
        : Promise.reject(error as Error),
  );
  return isCluster
    ? cluster(url.address, dialling)
    : { kind: "single", dial: (lost) => single(url.address, dialling, lost) };
}
