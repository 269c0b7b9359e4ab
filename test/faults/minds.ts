// What each kind of player sends next, knowing only its own view.
import type { Mind } from "./player.ts";

export const watcherMind: Mind = () => undefined;

export const seatMind: Mind = ({ prompts: [prompt] }, chance) => {
  if (!prompt) return chance.oneIn(2) ? { type: "chat", text: "/r 2d6" } : undefined;
  const open = prompt.options.filter(({ unavailable }) => !unavailable);
  return { type: "answer", prompt: prompt.id, option: chance.pick(open)?.id };
};

/** A fight that ends is undone to `startSeq`, and fought again. */
export function gmMind(startSeq: number): Mind {
  return ({ status, combatants }, chance) => {
    if (status !== "running") return { type: "undo", to: startSeq };
    if (chance.oneIn(20)) return { type: "undo" };
    const { id: combatant, hidden, numbers } = chance.pick(combatants);
    if (hidden || chance.oneIn(30)) return { type: hidden ? "reveal" : "hide", combatant };
    const pool = numbers?.pools[0]?.key;
    if (!pool || !chance.oneIn(10)) return { type: "autoplay" };
    return { type: "adjust", changes: [{ combatant, pool, by: -1 }] };
  };
}
