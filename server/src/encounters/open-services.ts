import { rulesets } from "@riposte/shared/rulesets";
import { DEFAULT_PACE, type ServerConfig } from "../config.ts";
import { DEFAULT_LIMITS, type Limits } from "../limits/limits.ts";
import { UNTHROTTLED } from "../limits/throttle.ts";
import { openStore, type StoreSettings } from "../log/open-store.ts";
import { secureLuck } from "./luck.ts";
import { type Services, Tally } from "./services.ts";

type Settings = StoreSettings & Pick<ServerConfig, "limits" | "rateLimits" | "pace" | "rulesets">;

export function limitsOf({ limits, rateLimits = true }: Settings): Limits {
  return { ...DEFAULT_LIMITS, ...limits, ...(rateLimits ? {} : UNTHROTTLED) };
}

export async function openServices(
  settings: Settings,
  log: Services["log"],
  build = "",
): Promise<Services> {
  return {
    store: await openStore(settings),
    rulesets: settings.rulesets ?? rulesets,
    limits: limitsOf(settings),
    pace: { ...DEFAULT_PACE, ...settings.pace },
    log,
    tally: new Tally(),
    node: secureLuck.id(),
    build,
  };
}
