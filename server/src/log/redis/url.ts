export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Access {
  readonly tls: boolean;
  /** The host that the URL names, which a node known only by its IP address must prove to be. */
  readonly serverName: string;
  /** A private certificate authority, in PEM. */
  readonly ca?: string | undefined;
  readonly username?: string | undefined;
  readonly password?: string | undefined;
  readonly database?: number | undefined;
}

export interface RedisUrl {
  readonly address: Address;
  readonly access: Access;
  /** Present when `address` is a Sentinel's. */
  readonly sentinel?: {
    readonly master: string;
    readonly password: string | undefined;
    readonly others: readonly Address[];
  };
  /** The URL without its secrets. */
  readonly shown: string;
}

const SENTINEL_PORT = 26379;

export function parseRedisUrl(text: string): RedisUrl {
  try {
    return parse(new URL(text));
  } catch {
    // Neither the text nor the parser's error is passed on: both may hold the password.
    throw new Error(
      "REDIS_URL should look like redis://[user:password@]host[:port][/database], with rediss:// for TLS or redis+sentinel://host[:port]/master for Sentinel, and with signs in the password percent-encoded.",
    );
  }
}

function parse(url: URL): RedisUrl {
  const scheme = /^redis(s)?(\+sentinel)?:$/.exec(url.protocol);
  const [, tls, viaSentinel] = scheme ?? [];
  const path = (viaSentinel ? /^\/(?<master>[\w.-]+)(\/(?<db>\d*))?$/ : /^(\/(?<db>\d*))?$/).exec(
    url.pathname,
  );
  // An unescaped # or ? in a password would pass off its first part as the host and port.
  const cutShort = url.hash !== "" || url.search.includes("@");
  if (!scheme || !path || !url.hostname || cutShort) throw new TypeError("Not a Redis URL");

  const address = addressOf(url, viaSentinel ? SENTINEL_PORT : 6379);
  const access: Access = {
    tls: tls !== undefined,
    serverName: address.host,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    database: Number(path.groups?.db) || undefined,
  };
  const shown = `${url.protocol}//${url.host}${url.pathname}`;
  const master = path.groups?.master;
  if (master === undefined) return { address, access, shown };

  const password = url.searchParams.get("sentinelPassword") ?? undefined;
  const others = url.searchParams
    .getAll("sentinel")
    .map((other) => addressOf(new URL(`redis://${other}`), SENTINEL_PORT));
  return { address, access, shown, sentinel: { master, password, others } };
}

function addressOf(url: URL, defaultPort: number): Address {
  return { host: url.hostname.replace(/^\[(.*)]$/, "$1"), port: Number(url.port || defaultPort) };
}

export function nameOf({ host, port }: Address): string {
  return `${host}:${port}`;
}
