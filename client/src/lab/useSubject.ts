import type { Subject } from "@riposte/shared/lab";
import { useEffect, useState } from "react";
import { Assistant, messageOf } from "./assistant.ts";

/** A game's id, for its sample, or a way to get a log's text. */
export type Source = string | (() => Promise<string>);

export type Opened = { subject: Subject } | { problem: string };

/** Undefined while it is being read. */
export function useSubject(source: Source): Opened | undefined {
  const [latest, setLatest] = useState<{ source: Source; opened: Opened }>();

  useEffect(() => {
    const assistant = new Assistant();
    let wanted = true;
    const reading =
      typeof source === "string"
        ? assistant.ask("sample", source)
        : source().then((text) => assistant.ask("log", text));
    void reading
      .then(
        (subject) => ({ subject }),
        (error: unknown) => ({ problem: messageOf(error) }),
      )
      .then((opened) => {
        assistant.dismiss();
        return wanted && setLatest({ source, opened });
      });
    return () => {
      wanted = false;
      assistant.dismiss();
    };
  }, [source]);

  return latest?.source === source ? latest.opened : undefined;
}
