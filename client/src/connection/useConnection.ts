import { useEffect, useMemo, useSyncExternalStore } from "react";
import { Connection, type ConnectionState } from "./connection.ts";

const HEARTBEAT_MS = 2000;

export function useConnection(encounter: string, token: string): [Connection, ConnectionState] {
  const connection = useMemo(() => new Connection(encounter, token), [encounter, token]);

  useEffect(() => {
    connection.open();
    const stopWatching = onWaking(connection.wake);
    return () => {
      stopWatching();
      connection.close();
    };
  }, [connection]);

  return [connection, useSyncExternalStore(connection.state.subscribe, connection.state.get)];
}

function onWaking(wake: () => void): () => void {
  const watching = new AbortController();
  const wakeIfSeen = (): unknown => document.hidden || wake();
  document.addEventListener("visibilitychange", wakeIfSeen, { signal: watching.signal });
  window.addEventListener("online", wake, { signal: watching.signal });

  // A laptop's lid closes and opens with no event: only the clock shows it.
  let lastBeatMs = Date.now();
  const heartbeat = setInterval(() => {
    if (Date.now() - lastBeatMs > 4 * HEARTBEAT_MS) wakeIfSeen();
    lastBeatMs = Date.now();
  }, HEARTBEAT_MS);

  return () => {
    watching.abort();
    clearInterval(heartbeat);
  };
}
