import type { Problem } from "@riposte/shared/protocol";

export type Reply<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export const UNREACHABLE: Problem = {
  code: "unavailable",
  message: "The server cannot be reached. Check your connection, and try again.",
};

/** Fetches a path under /api/v1. */
export function callApi(path: string, init: RequestInit = {}, token?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  // A header cannot hold every character that a mangled link or a typed key can.
  if (token) headers.set("Authorization", `Bearer ${token.replace(/[^ -~]/g, "?")}`);
  return fetch(`/api/v1${path}`, { ...init, headers });
}

export function posting(body: unknown): RequestInit {
  return {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
}

/** Never rejects: a failure of the network or of a proxy becomes a problem too. */
export async function readReply<Value>(call: Promise<Response>): Promise<Reply<Value>> {
  try {
    const response = await call;
    const text = await response.text();
    const body: unknown = text ? JSON.parse(text) : undefined;
    if (response.ok) return { ok: true, value: body as Value };
    return { ok: false, problem: (body as { error?: Problem }).error ?? UNREACHABLE };
  } catch {
    return { ok: false, problem: UNREACHABLE };
  }
}

const RETRY_MS = 2000;

/** Hands on each reply, and asks again for as long as the server is away. Returns how to stop. */
export function keepReading<Value>(
  call: () => Promise<Response>,
  take: (reply: Reply<Value>) => void,
): () => void {
  let wanted = true;
  async function read(): Promise<void> {
    const reply = wanted && (await readReply<Value>(call()));
    if (!wanted || !reply) return;
    take(reply);
    if (!reply.ok && reply.problem.code === "unavailable") setTimeout(read, RETRY_MS);
  }
  void read();
  return () => {
    wanted = false;
  };
}
