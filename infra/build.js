// `npm run build`. With --server, it leaves the client as it is.
import { parseArgs } from "node:util";
import { ensureBuilt } from "./setup.js";

const { values } = parseArgs({ options: { server: { type: "boolean" } } });
await ensureBuilt(values.server ? ["server"] : ["server", "client"]);
