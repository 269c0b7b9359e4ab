import type { Line } from "@riposte/shared/protocol";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { recall, remember } from "../connection/stored.ts";
import { useTable } from "../connection/table-context.ts";
import { Button } from "../look/Button.tsx";
import { Lines } from "./Lines.tsx";
import { missedLines } from "./missed.ts";

const LINES_REMEMBERED = 40;
/** Fewer than this are in plain sight at the end of the story. */
const WORTH_TELLING = 4;

/** What happened while this screen was closed, asleep or cut off. A return always ends in a sync. */
export function Recap({ syncs }: { syncs: number }): ReactElement | null {
  const { id, view } = useTable();
  const memory = `seen.${id}.${view.you.seat ?? view.you.role}`;
  const [missed, setMissed] = useState<Line[]>([]);
  const toldAt = useRef<number>(undefined);
  const { feed } = view;

  useEffect(() => {
    if (document.hidden) return;
    const seen = recall<string[]>(memory);
    const returned = toldAt.current !== syncs;
    toldAt.current = syncs;
    if (seen && returned) {
      const lines = missedLines(feed, seen);
      if (lines.length >= WORTH_TELLING) setMissed(lines);
    }
    remember(
      memory,
      feed.slice(-LINES_REMEMBERED).map((line) => line.id),
    );
  }, [memory, feed, syncs]);

  // Getting on with the game puts it away.
  useEffect(() => {
    const dismiss = ({ target }: Event): void => {
      if (!(target as Element).closest(".recap"))
        setMissed((lines) => (lines.length > 0 ? [] : lines));
    };
    document.addEventListener("pointerdown", dismiss);
    return () => document.removeEventListener("pointerdown", dismiss);
  }, []);

  const standing = feed.filter((line) => missed.some((other) => other.id === line.id));
  if (standing.length === 0) return null;
  return (
    <section className="recap" aria-label="While you were away">
      <header className="labelled">
        <h2>While you were away</h2>
        <Button small onClick={() => setMissed([])}>
          Got it
        </Button>
      </header>
      <div tabIndex={0}>
        <Lines lines={standing} />
      </div>
    </section>
  );
}
