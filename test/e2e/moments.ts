// The dice are real, so a test finds the moments that it needs by playing, and then undoes to them.
import type { OptionView, PromptView, View } from "@riposte/shared/protocol";
import type { Fight } from "./stage.ts";

/** Enough for dozens of fights. */
const MOST_COMMANDS = 4000;

export interface Moment {
  commit: number;
  view: View;
}

export const isHero = ({ combatants }: View, id: string | null | undefined) =>
  combatants.some((combatant) => combatant.id === id && combatant.playable);

export const targetsOf = (option: OptionView) =>
  option.inputs.flatMap((input) => (input.kind === "target" && !input.rare ? input.targets : []));

/** The first of the buttons on show that is aimed at someone. */
export const attackIn = (prompt: PromptView | undefined) =>
  prompt?.options.find((option) => !option.rare && !option.unavailable && targetsOf(option)[0]);

/** Plays on from here, again and again, until the fight has been as each of `sought` wants. */
export async function findMoments<Name extends string>(
  fight: Fight,
  sought: Record<Name, (view: View) => unknown>,
): Promise<Record<Name, Moment>> {
  const found: Record<string, Moment> = {};
  const missing = () => (Object.keys(sought) as Name[]).filter((name) => !found[name]);
  const outset = await fight.send({ type: "rename", name: "Looking ahead" });
  let commit = outset;

  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    const view = await fight.view();
    for (const name of missing()) if (sought[name](view)) found[name] = { commit, view };
    if (missing().length === 0) return found;

    const [prompt] = view.prompts;
    const mayHold =
      missing().includes("hold" as Name) &&
      isHero(view, prompt?.combatant) &&
      prompt?.options.some(({ id, unavailable }) => id === "hold" && !unavailable);
    if (view.status === "setup") commit = await fight.send({ type: "start" });
    else if (view.status === "ended") commit = await fight.send({ type: "undo", to: outset });
    else if (prompt && mayHold)
      commit = await fight.send({ type: "answer", prompt: prompt.id, option: "hold" });
    else commit = await fight.send({ type: "autoplay" });
  }
  throw new Error(`Never came to: ${missing().join(", ")}.`);
}
