import { ErrorReply } from "redis";
import { Connection, type Dialling } from "./connection.ts";
import { type Address, nameOf, type RedisUrl } from "./url.ts";

export interface Shard {
  readonly firstSlot: number;
  readonly lastSlot: number;
  readonly master: Address;
}

/** Knows which masters hold the keys at present. */
export interface Topology {
  readonly kind: "single" | "cluster" | "sentinel";
  /** Each call asks the next of the nodes known, unless told whom to ask. */
  shards(ask?: Address): Promise<Shard[]>;
}

interface Survey {
  readonly shards: Shard[];
  /** Other nodes that could answer the same question. */
  readonly peers: Address[];
}

type Surveyor = (connection: Connection, asked: Address) => Promise<Survey>;

export async function findTopology(
  url: RedisUrl,
  dialling: Dialling,
): Promise<{ topology: Topology; shards: Shard[] }> {
  if (url.sentinel) {
    const { master, password, others } = url.sentinel;
    const seeds = [url.address, ...others];
    const asSentinel = { ...dialling, username: undefined, password, database: undefined };
    const topology = surveyed("sentinel", seeds, asSentinel, sentinelSurveyor(master));
    return { topology, shards: await Promise.any(seeds.map((seed) => topology.shards(seed))) };
  }
  const topology = (await isCluster(url.address, dialling))
    ? surveyed("cluster", [url.address], dialling, surveyCluster)
    : { kind: "single" as const, shards: async () => [everySlot(url.address)] };
  return { topology, shards: await topology.shards() };
}

async function isCluster(address: Address, dialling: Dialling): Promise<boolean> {
  const connection = await Connection.open(address, dialling);
  try {
    await connection.send(["CLUSTER", "SLOTS"]);
    return true;
  } catch (error) {
    if (error instanceof ErrorReply) return false;
    throw error;
  } finally {
    connection.cut();
  }
}

function everySlot(master: Address): Shard {
  return { firstSlot: 0, lastSlot: 16383, master };
}

function surveyed(
  kind: Topology["kind"],
  seeds: readonly Address[],
  dialling: Dialling,
  survey: Surveyor,
): Topology {
  let known = seeds;
  let turn = 0;
  return {
    kind,
    async shards(ask = known[turn++ % known.length]): Promise<Shard[]> {
      if (!ask) return [];
      const connection = await Connection.open(ask, dialling);
      try {
        const { shards, peers } = await survey(connection, ask);
        const byName = new Map([...seeds, ask, ...peers].map((node) => [nameOf(node), node]));
        known = [...byName].sort(([a], [b]) => a.localeCompare(b)).map(([, node]) => node);
        return shards;
      } finally {
        connection.cut();
      }
    },
  };
}

type SlotsNode = [host: string | null, port: number];
type SlotsReply = [first: number, last: number, master: SlotsNode, ...replicas: SlotsNode[]][];

async function surveyCluster(connection: Connection, asked: Address): Promise<Survey> {
  const ranges = await connection.send<SlotsReply>(["CLUSTER", "SLOTS"]);
  if (ranges.length === 0) throw new Error("the cluster has no slots assigned");
  // A node that gives no host means the one that it was reached by.
  const addressOf = ([host, port]: SlotsNode): Address => ({ host: host || asked.host, port });
  return {
    shards: ranges.map(([firstSlot, lastSlot, master]) => ({
      firstSlot,
      lastSlot,
      master: addressOf(master),
    })),
    peers: ranges.flatMap(([, , ...nodes]) => nodes.map(addressOf)),
  };
}

function sentinelSurveyor(name: string): Surveyor {
  return async (connection) => {
    const master = await connection.send<[string, string] | null>([
      "SENTINEL",
      "GET-MASTER-ADDR-BY-NAME",
      name,
    ]);
    if (!master) throw new Error(`the Sentinel watches no master named ${name}`);
    const others = await connection.send<string[][]>(["SENTINEL", "SENTINELS", name]);
    return {
      shards: [everySlot({ host: master[0], port: Number(master[1]) })],
      peers: others.map((fields) => ({
        host: fields[fields.indexOf("ip") + 1] ?? "",
        port: Number(fields[fields.indexOf("port") + 1]),
      })),
    };
  };
}
