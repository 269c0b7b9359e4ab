import type { Api } from "./api.ts";

/** Has a group of routes take each body as bytes, whatever type it claims to be. */
export function takeUploads(api: Api): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
}

/** A request with no body reaches no parser. */
export function bytesOf(body: unknown): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
