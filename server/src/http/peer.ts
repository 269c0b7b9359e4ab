import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { ServerConfig } from "../config.ts";

/** The address that limits count by. Only what trusted proxies added to the header is believed. */
export function addressOf(request: IncomingMessage, { trustProxy = 0 }: ServerConfig): string {
  const direct = request.socket.remoteAddress ?? "";
  const forwarded = trustProxy > 0 ? request.headers["x-forwarded-for"] : undefined;
  if (!forwarded) return networkOf(direct);
  const hops = String(forwarded).split(",");
  return networkOf((hops.at(-trustProxy) ?? hops[0] ?? direct).trim().slice(0, 64));
}

/** One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  if (address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  const [left = [], right = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const zeros = Array<string>(8 - left.length - right.length).fill("0");
  const prefix = [...left, ...zeros, ...right].slice(0, 4);
  return `${prefix.map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}

/** Browsers name the page's origin and cannot be made to lie. Other programs send none. */
export function fromOwnPage({ headers }: IncomingMessage, config: ServerConfig): boolean {
  const { origin } = headers;
  if (origin === undefined || config.origins?.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const { host, protocol } = new URL(origin);
  const forwarded = config.trustProxy ? headers["x-forwarded-host"] : undefined;
  const own = `${protocol}//${String(forwarded ?? headers.host).split(",")[0]}`;
  return URL.canParse(own) && new URL(own).host === host;
}

export const FOREIGN_ORIGIN =
  "Pages from another origin may not use this server. The host can list one in RIPOSTE_ORIGINS.";
