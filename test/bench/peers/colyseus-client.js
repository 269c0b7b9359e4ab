import { Client } from "colyseus.js";

export async function dial({ scope, url, combatants, numPlayers, heard }) {
  const client = new Client(url);
  const rooms = [];
  while (rooms.length < numPlayers) {
    const room = await (rooms[0]
      ? client.joinById(rooms[0].roomId)
      : client.create("fight", { combatants }));
    scope.defer(() => room.connection.close());
    await new Promise((synced) => room.onStateChange.once(synced));
    room.onStateChange(heard);
    rooms.push(room);
  }
  return {
    send: (change) => rooms[0].send("adjust", change),
    read: (client, who, pool) => rooms[client].state.combatants[who].pools.get(pool),
  };
}
