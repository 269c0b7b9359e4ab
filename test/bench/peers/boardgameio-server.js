import { Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "./boardgameio-game.js";

const server = Server({ games: [game], origins: false });
// It hands the port on to listen(), which also takes an address in this form.
await server.run({ port: { port: Number(process.env.PORT), host: "127.0.0.1" } });
console.log("Listening");
