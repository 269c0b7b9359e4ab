import type { Viewer } from "@riposte/shared/engine";
import type { Commit } from "@riposte/shared/protocol";
import type { LiveEncounter } from "./live-encounter.ts";

/** The media type that a picture's first bytes declare. A name or a header is never believed. */
export function pictureType(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 16);
  if (start === "\x89PNG\r\n\x1a\n\0\0\0\rIHDR") return "image/png";
  if (start.startsWith("\xff\xd8\xff") && start.length === 16) return "image/jpeg";
  return /^RIFF.{4}WEBPVP8[ LX]$/s.test(start) ? "image/webp" : undefined;
}

const searches = new WeakMap<LiveEncounter, { upToSeq: number; shown: Set<string> }>();

/** Whether a picture is or was on the board. No part of the log is searched twice. */
export async function wasShown(live: LiveEncounter, viewer: Viewer, id: string): Promise<boolean> {
  if (live.view(viewer).board?.picture?.id === id) return true;
  const search = searches.get(live) ?? { upToSeq: 0, shown: new Set<string>() };
  searches.set(live, search);
  const { seq } = live.state;
  for await (const page of live.history.lines(search.upToSeq + 1, seq)) {
    for (const line of page.filter((text) => text.includes('"board.changed"'))) {
      for (const event of (JSON.parse(line) as Commit).events) {
        if (event.type === "board.changed" && event.board?.picture) {
          search.shown.add(event.board.picture.id);
        }
      }
    }
  }
  search.upToSeq = seq;
  return search.shown.has(id);
}
