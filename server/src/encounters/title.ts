import { eventsOf } from "../log/chain.ts";
import type { Encounters } from "./encounters.ts";

/** An encounter's name and game after commit `seq`. If its log is damaged, they are read from the first line. */
export async function titleOf(
  encounters: Encounters,
  id: string,
  seq: number,
): Promise<{ ruleset: string; name: string }> {
  const history = encounters.history(id);
  try {
    const { ruleset, name } = (await history.stateAt(seq)).table;
    return { ruleset, name };
  } catch {
    for await (const [line = ""] of history.lines(1, 1)) {
      const created = eventsOf(line).find((event) => event.type === "encounter.created");
      if (created) return { ruleset: created.ruleset, name: created.name };
    }
    return { ruleset: "", name: "" };
  }
}
