import type { Event, Prompt } from "../protocol/index.ts";

export const GROUPS = ["action", "declaration", "reaction", "attempt"] as const;

/** An attempt is what a rule tallies, with whether it worked. The rest are answers to prompts. */
export type Group = (typeof GROUPS)[number];

export interface Use {
  readonly group: Group;
  readonly what: string;
  times: number;
  worked: number;
}

/** How often each thing was done, over any number of fights. */
export class Usage {
  readonly #uses = new Map<string, Use>();

  add({ group, what, times, worked }: Use): void {
    const key = `${group} ${what}`;
    const use = this.#uses.get(key) ?? { group, what, times: 0, worked: 0 };
    use.times += times;
    use.worked += worked;
    this.#uses.set(key, use);
  }

  /** The commonest first, whatever the order of adding. */
  list(): Use[] {
    return [...this.#uses.values()].sort(
      (a, b) =>
        GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
        b.times - a.times ||
        (a.what < b.what ? -1 : 1),
    );
  }

  /** Counts one fight's events, given the prompts that were open when it was taken up. */
  watcher(open: readonly Prompt[]): (events: readonly Event[]) => void {
    const prompts = new Map(open.map((prompt) => [prompt.id, prompt]));
    return (events) => {
      for (const event of events) {
        if (event.type === "prompt.opened") prompts.set(event.prompt.id, event.prompt);
        else if (event.type === "tallied") {
          this.add({ group: "attempt", what: event.what, times: 1, worked: Number(event.worked) });
        } else if (event.type === "prompt.answered") {
          const group = groupOf(prompts.get(event.id));
          if (group) this.add({ group, what: event.label, times: 1, worked: 0 });
        }
      }
    };
  }
}

function groupOf(prompt: Prompt | undefined): Group | undefined {
  if (!prompt?.who || prompt.role === "aside") return undefined;
  if (prompt.kind === "action") return "action";
  return prompt.kind === "declare" ? "declaration" : "reaction";
}
