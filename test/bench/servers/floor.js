// The least that a durable socket.io server can do: one Lua append, then one broadcast.
import { createServer } from "node:http";
import { createRequire } from "node:module";

// The very copies that Riposte's server is built with.
const fromServer = createRequire(new URL("../../../server/package.json", import.meta.url));
const { Server } = fromServer("socket.io");
const { createClient } = fromServer("redis");

const APPEND = `
if redis.call('HEXISTS', KEYS[2], ARGV[1]) == 1 then return 0 end
if redis.call('XLEN', KEYS[1]) + 1 ~= tonumber(ARGV[2]) then return 0 end
redis.call('XADD', KEYS[1], ARGV[2] .. '-0', 'line', ARGV[3])
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
return 1`;

// The client's default timeout costs a timer a command, which Riposte does not pay either.
const redis = createClient({ url: process.env.REDIS_URL, RESP: 2, commandOptions: { timeout: 0 } });
await redis.connect();
const append = await redis.scriptLoad(APPEND);

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });
const rooms = new Map();

async function commit(name, room, { id, who, pool, to }) {
  const n = room.n + 1;
  const combatant = room.combatants[who];
  const update = { n, id, who, pool, to, line: `${combatant.name}: ${pool} is now ${to}` };
  const keys = [`${name}:log`, `${name}:ids`];
  const entry = [id, `${n}`, JSON.stringify(update)];
  if ((await redis.sendCommand(["EVALSHA", append, "2", ...keys, ...entry])) !== 1) {
    throw new Error(`Command ${id} was not appended.`);
  }
  room.n = n;
  combatant.pools[pool] = to;
  io.to(name).emit("update", update);
}

io.on("connection", (socket) => {
  const { name, combatants } = socket.handshake.auth;
  if (combatants) rooms.set(name, { n: 0, combatants });
  const room = rooms.get(name);
  void socket.join(name);
  socket.emit("sync", room.combatants);
  socket.on("command", (command) => void commit(name, room, command));
});
http.listen(Number(process.env.PORT), "127.0.0.1", () => console.log("Listening"));
