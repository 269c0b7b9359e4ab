import { type Encounter, isGm, type Projector, type Viewer } from "@riposte/shared/engine";
import type { View } from "@riposte/shared/protocol";
import { Refusal } from "../refusal.ts";

/** Whose history is being read. Their rank now decides what they may see of the whole past. */
export interface Eyes {
  readonly viewer: Viewer;
  readonly gm: boolean;
}

export const GM_EYES: Eyes = { viewer: { kind: "gm" }, gm: true };

/** `as` is "gm", "watcher" or a seat's id. */
export function viewerNamed({ table }: Encounter, as: string): Viewer {
  if (as === "gm" || as === "watcher") return { kind: as };
  if (table.seats.some(({ id }) => id === as)) return { kind: "seat", seat: as };
  throw new Refusal("not-found", "There is no such seat.");
}

/** The eyes that an asker may borrow to look back. A spectator's show nobody anything new. */
export function eyesFor(now: Encounter, asker: Viewer, as: string | undefined): Eyes {
  const own = as === undefined || (asker.kind === "seat" && as === asker.seat);
  const opened = as === "gm" && now.table.settings.openReplay;
  if (!own && !opened && as !== "watcher" && !isGm(now, asker)) {
    throw new Refusal("forbidden", "You may replay only what you saw, unless the GM opens it up.");
  }
  const viewer = own ? asker : viewerNamed(now, as);
  return { viewer, gm: isGm(now, viewer) };
}

/** A co-GM sees the time before their promotion as the GM did, and a former one sees it all as a player. */
export function ranked(then: Encounter, { viewer, gm }: Eyes): [Encounter, Viewer] {
  if (isGm(then, viewer) === gm) return [then, viewer];
  if (viewer.kind !== "seat" || gm) return [then, GM_EYES.viewer];
  const seats = then.table.seats.map((seat) => (seat.id === viewer.seat ? { ...seat, gm } : seat));
  return [{ ...then, table: { ...then.table, seats } }, viewer];
}

export function viewThen(projector: Projector, then: Encounter, eyes: Eyes): View {
  return projector.view(...ranked(then, eyes));
}
