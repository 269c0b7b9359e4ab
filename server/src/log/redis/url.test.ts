import { expect, test } from "vitest";
import { parseRedisUrl } from "./url.ts";

test("a URL gives its login and database, and is shown without the login", () => {
  expect(parseRedisUrl("rediss://gm:p%40ss@[::1]/3")).toEqual({
    address: { host: "::1", port: 6379 },
    access: { tls: true, serverName: "::1", username: "gm", password: "p@ss", database: 3 },
    shown: "rediss://[::1]/3",
  });
});

test("a Sentinel URL names the master, further Sentinels and their password", () => {
  const url = parseRedisUrl("redis+sentinel://:a@one/main/2?sentinel=two:5000&sentinelPassword=b");
  expect(url).toMatchObject({
    address: { host: "one", port: 26379 },
    access: { password: "a", database: 2 },
    sentinel: { master: "main", password: "b", others: [{ host: "two", port: 5000 }] },
    shown: "redis+sentinel://one/main/2",
  });
});

test.each([
  "localhost:6379",
  "http://:secret@localhost",
  "redis://:secret%@localhost",
  "redis://:secret/x@localhost",
  "redis://secret:12#x@localhost",
  "redis://secret:12?x@localhost",
  "redis://:secret@localhost/main",
  "redis+sentinel://:secret@localhost",
])("%s is refused without being repeated", (text) => {
  expect(() => parseRedisUrl(text)).toThrow(/^REDIS_URL should look like (?!.*secret)/);
});
