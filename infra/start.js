// `npm start`. The server runs in this very process, so it gets the terminal's signals.
import { ensureBuilt } from "./setup.js";

await ensureBuilt();
process.argv.splice(2, 0, "serve");
await import("../bin/riposte.js");
