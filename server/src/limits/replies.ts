import type { onSendHookHandler } from "fastify";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { REPLY_BYTES_PER_REQUEST } from "./throttle.ts";

/**
 * A short request can ask for a long reply, which is then held until it is read. So a large one
 * counts against its address's rate by its size, and against a bound on what is still unread.
 * Only a GET can be refused this late, as it has changed nothing.
 */
export function boundReplies({ limits, throttles }: Context): onSendHookHandler {
  const unreadByAddress = new Map<string, number>();
  const count = (address: string, bytes: number): void => {
    const unread = (unreadByAddress.get(address) ?? 0) + bytes;
    if (unread > 0) unreadByAddress.set(address, unread);
    else unreadByAddress.delete(address);
  };

  return ({ method, address, socket }, reply, payload, done) => {
    const bytes = method === "GET" && typeof payload === "string" ? payload.length : 0;
    if (bytes <= REPLY_BYTES_PER_REQUEST || socket.destroyed) return done();
    throttles.address.require(address, bytes / REPLY_BYTES_PER_REQUEST);
    if ((unreadByAddress.get(address) ?? 0) >= limits.addressBacklogBytes) {
      const message = `This address has over ${limits.addressBacklogBytes} bytes of replies to read.`;
      throw new Refusal("too-many", message);
    }
    count(address, bytes);
    const release = (): void => {
      reply.raw.off("finish", release);
      socket.off("close", release);
      count(address, -bytes);
    };
    // A reply that waits behind another on its connection is never told that it has closed.
    socket.setMaxListeners(0).once("close", release);
    reply.raw.once("finish", release);
    done();
  };
}
