import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { game } from "./boardgameio-game.js";

export async function dial({ scope, url, combatants, numPlayers, heard }) {
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers, setupData: combatants });
  const states = [];
  const clients = [];
  for (let seat = 0; seat < numPlayers; seat++) {
    const joined = await lobby.joinMatch(game.name, matchID, { playerName: `Player ${seat}` });
    const client = Client({
      game,
      matchID,
      numPlayers,
      playerID: joined.playerID,
      credentials: joined.playerCredentials,
      debug: false,
      multiplayer: SocketIO({
        server: url,
        socketOpts: { transports: ["websocket"], forceNew: true, reconnection: false },
      }),
    });
    scope.defer(() => client.stop());
    clients.push(client);
    await new Promise((synced) => {
      client.subscribe((state) => {
        if (!state) return;
        states[seat] = state.G;
        synced();
        heard();
      });
      client.start();
    });
  }
  return {
    send: (change) => clients[0].moves.adjust(change),
    read: (client, who, pool) => states[client].combatants[who].pools[pool],
  };
}
