import { Encounters } from "../encounters/encounters.ts";
import { openServices } from "../encounters/open-services.ts";
import type { Services } from "../encounters/services.ts";
import { type StoreOptions, storeSettings } from "./options.ts";

const SILENT: Services["log"] = { info() {}, warn() {}, error() {} };

/** Works on the store as one more node would, so a server may be running or not. */
export async function withEncounters<Result>(
  options: StoreOptions,
  work: (encounters: Encounters, services: Services) => Promise<Result>,
): Promise<Result> {
  const services = await openServices(storeSettings(options), SILENT);
  const encounters = new Encounters(services);
  try {
    return await work(encounters, services);
  } finally {
    await encounters.drain();
    await services.store.close();
  }
}
