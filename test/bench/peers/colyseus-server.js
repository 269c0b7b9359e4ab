import { Room, Server } from "@colyseus/core";
import { Encoder, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const atOnce = process.argv.includes("at-once");
Encoder.BUFFER_SIZE = 32 * 1024;

// A sheet never changes here, so it is one string, which costs Colyseus nothing after joining.
const Combatant = schema({
  name: "string",
  side: "string",
  sheet: "string",
  pools: { map: "number" },
});
const State = schema({ combatants: [Combatant] });

class Fight extends Room {
  onCreate({ combatants }) {
    this.state = new State();
    for (const { name, side, sheet, pools } of combatants) {
      const combatant = new Combatant({ name, side, sheet: JSON.stringify(sheet) });
      for (const [pool, value] of Object.entries(pools)) combatant.pools.set(pool, value);
      this.state.combatants.push(combatant);
    }
    if (atOnce) this.patchRate = null;
    this.onMessage("adjust", (_, { who, pool, to }) => {
      this.state.combatants[who].pools.set(pool, to);
      if (atOnce) this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("fight", Fight);
await server.listen(Number(process.env.PORT), "127.0.0.1");
console.log("Listening");
