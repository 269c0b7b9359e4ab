import { durableRedis, Host } from "./host.ts";
import { CLIENTS, ROOMS, type Subject, times } from "./rounds.ts";
import { combatants, type Dial, dialFloor, dialRiposte, sameWorkRoom } from "./same-work.ts";
import type { Scope } from "./scope.ts";

interface Contender {
  readonly label: string;
  start(scope: Scope): Promise<Host>;
  dial(scope: Scope, host: Host): Dial;
}

/** A peer's client is loaded late, since only then is it installed. */
function peer(label: string, name: string, ...args: string[]): Contender {
  return {
    label,
    start: (scope) => Host.start(scope, [`test/bench/peers/${name}-server.js`, ...args]),
    dial: (scope, host) => async (heard) => {
      const { dial } = await import(`./peers/${name}-client.js`);
      return dial({ scope, url: host.url, combatants, numPlayers: CLIENTS, heard });
    },
  };
}

export const contenders: Record<string, Contender> = {
  riposte: {
    label: "Riposte, on Redis",
    start: async (scope) => Host.riposte(scope, await durableRedis(scope)),
    dial: dialRiposte,
  },
  riposteEmbedded: {
    label: "Riposte, embedded store",
    start: (scope) => Host.riposte(scope),
    dial: dialRiposte,
  },
  floor: {
    label: "the floor",
    start: async (scope) =>
      Host.start(scope, ["test/bench/servers/floor.js"], await durableRedis(scope)),
    dial: dialFloor,
  },
  boardgameio: peer("boardgame.io", "boardgameio"),
  colyseus: peer("Colyseus as it comes", "colyseus"),
  colyseusAtOnce: peer("Colyseus patching at once", "colyseus", "at-once"),
};

/** A contender's server, with its rooms ready for the same work. */
export async function atSameWork(scope: Scope, name: string): Promise<Subject> {
  const { start, dial } = contenders[name]!;
  const host = await start(scope);
  return { host, rooms: await times(ROOMS, () => sameWorkRoom(dial(scope, host))) };
}
