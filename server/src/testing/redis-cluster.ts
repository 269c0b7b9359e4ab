import slotOf from "cluster-key-slot";
import { keyOf } from "../log/redis/keys.ts";
import { untilCaughtUp } from "./redis-replica.ts";
import { freePort, LOOPBACK, type RedisServer, startRedis, until } from "./redis-server.ts";

const MASTERS = 3;
const SLOTS_EACH = Math.ceil(16384 / MASTERS);

export interface ClusterShard {
  readonly master: RedisServer;
  readonly replica: RedisServer | undefined;
}

export interface RedisCluster {
  /** Of the first master alone: a client finds the rest. */
  readonly url: string;
  readonly shards: readonly ClusterShard[];
  readonly servers: readonly RedisServer[];
  /** Where an encounter lives until a failover or a resharding. */
  shardOf(encounter: string): ClusterShard;
  stop(): Promise<void>;
}

export function slotOfEncounter(encounter: string): number {
  return slotOf(keyOf(encounter, "log"));
}

/** Three masters. With `replicas` each has one, which takes over within seconds of its death. */
export async function startCluster({ replicas = false } = {}): Promise<RedisCluster> {
  const servers: RedisServer[] = [];
  const stop = async (): Promise<void> => {
    await Promise.all(servers.map((server) => server.stop()));
  };
  try {
    for (let i = 0; i < (replicas ? 2 : 1) * MASTERS; i++)
      servers.push(await startNode(servers, replicas));
    const shards = servers
      .slice(0, MASTERS)
      .map((master, index) => ({ master, replica: servers[MASTERS + index] }));
    await untilEvery(servers, "knows the rest", async (server) => {
      const nodes = await server.command<string>("CLUSTER", "NODES");
      return !nodes.includes("handshake") && nodes.trim().split("\n").length === servers.length;
    });
    await Promise.all(shards.map(attachReplica));
    await untilEvery(servers, "can serve", async (server) => {
      const info = await server.command<string>("CLUSTER", "INFO");
      const nodes = await server.command<string>("CLUSTER", "NODES");
      const replicasKnown = nodes.match(/slave/g)?.length ?? 0;
      return info.includes("cluster_state:ok") && replicasKnown === servers.length - MASTERS;
    });
    const shardOf = (encounter: string): ClusterShard =>
      shardAt(shards, Math.floor(slotOfEncounter(encounter) / SLOTS_EACH));
    return { url: shardAt(shards, 0).master.url, shards, servers, shardOf, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function shardAt(shards: readonly ClusterShard[], index: number): ClusterShard {
  const shard = shards[index];
  if (!shard) throw new RangeError(`The cluster has no shard ${index}.`);
  return shard;
}

async function startNode(
  earlier: readonly RedisServer[],
  failsOver: boolean,
): Promise<RedisServer> {
  const busPort = await freePort();
  const node = await startRedis({
    config: [
      "cluster-enabled yes",
      `cluster-port ${busPort}`,
      // A short timeout can take a busy machine for a dead one, so it is used only where needed.
      `cluster-node-timeout ${failsOver ? 2000 : 15_000}`,
      "cluster-replica-validity-factor 0",
      "cluster-allow-replica-migration no",
      "repl-ping-replica-period 1",
    ],
  });
  const index = earlier.length;
  await node.command("CLUSTER", "SET-CONFIG-EPOCH", index + 1);
  if (index < MASTERS) {
    const last = Math.min((index + 1) * SLOTS_EACH, 16384) - 1;
    await node.command("CLUSTER", "ADDSLOTSRANGE", index * SLOTS_EACH, last);
  }
  for (const other of earlier) await other.command("CLUSTER", "MEET", LOOPBACK, node.port, busPort);
  return node;
}

async function attachReplica({ master, replica }: ClusterShard): Promise<void> {
  if (!replica) return;
  await replica.command("CLUSTER", "REPLICATE", await master.command<string>("CLUSTER", "MYID"));
  await untilCaughtUp(replica, master);
}

async function untilEvery(
  servers: readonly RedisServer[],
  what: string,
  holds: (server: RedisServer) => Promise<boolean>,
): Promise<void> {
  for (const server of servers) await until(`every node ${what}`, () => holds(server));
}
