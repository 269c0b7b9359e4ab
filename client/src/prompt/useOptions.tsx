import type { OptionsRequest, OptionView, PromptView } from "@riposte/shared/protocol";
import { useEffect, useState, type ReactElement } from "react";
import { readReply, type Reply } from "../connection/api.ts";
import { useTable } from "../connection/table-context.ts";

const RETRY_MS = 2000;

type Listing = Pick<PromptView, "options" | "deferred">;

/** `meanwhile` stands in for the options while there are none to show. */
interface Options {
  options: readonly OptionView[];
  meanwhile?: ReactElement;
}

/** A prompt's or a draft's options. Those that a crowd left out of the view are fetched. */
export function useOptions({ options, deferred }: Listing, of: OptionsRequest): Options {
  const { request, view, readOnly } = useTable();
  const [fetched, setFetched] = useState<Reply<Listing>>();
  const path = deferred && !readOnly ? `/options?${new URLSearchParams(of)}` : undefined;

  useEffect(() => {
    let wanted = true;
    async function load(): Promise<void> {
      if (!wanted || path === undefined) return;
      const reply = await readReply<Listing>(request(path));
      if (!wanted) return;
      // Options that are a little old are better than a form that closes under the hand.
      setFetched((earlier) => (earlier?.ok && !reply.ok ? earlier : reply));
      if (!reply.ok) setTimeout(load, RETRY_MS);
    }
    void load();
    return () => {
      wanted = false;
    };
  }, [path, request, view.combatants, view.board]);

  if (!deferred) return { options };
  if (fetched?.ok) return { options: fetched.value.options };
  const words = readOnly
    ? "In a crowd, only each person's first choices are shown here in full."
    : (fetched?.problem.message ?? "Working out the options…");
  return { options, meanwhile: <p className="muted">{words}</p> };
}
