import { distance, hexName, input, routeTo, type Hex, Move } from "../../engine/index.ts";
import type { Deed } from "./deed.ts";
import { notAtHand, roundsLeft } from "./firearms.ts";
import { freeYards, travel } from "./movement.ts";
import { roundsIn, type Action, type Choice, type Fight, type Figure } from "./sheet.ts";
import { lyingOf, takeUp, type Arm } from "./weapons.ts";

export function reloadId({ index }: Arm): string {
  return `reload:${index}`;
}

export function pickUpId({ index }: Arm): string {
  return `pick-up:${index}`;
}

export function reloading(who: Figure, arm: Arm): Deed {
  const id = reloadId(arm);
  const full = roundsLeft(who, arm) >= arm.capacity ? `The ${arm.name} is full` : undefined;
  const named = { id, label: `Reload the ${arm.name}`, rule: "st.reload" };
  const action = (): Action => ({
    ...named,
    unavailable: notAtHand(who, arm) ?? full,
    inputs: [input.move(freeYards(who), { rare: true })],
    run(play, choice) {
      travel(play, who, choice.move());
      const rounds = roundsIn(arm.index);
      play.change(who, rounds, who.max(rounds) - who.pool(rounds));
      play.say`${who} reloads the ${arm.name}.`;
    },
  });
  return {
    id,
    declaration: (inSplit) => ({
      ...named,
      rare: roundsLeft(who, arm) > 0,
      unavailable: notAtHand(who, arm) ?? (inSplit ? undefined : full),
    }),
    words: () => `reload the ${arm.name}`,
    actions: () => [action()],
  };
}

function hexOf(who: Figure, arm: Arm): Hex | undefined {
  const { q, r } = lyingOf(who, arm) ?? {};
  return q === undefined || r === undefined ? undefined : { q, r };
}

/** The move that was chosen or, if none was, the shortest to within a yard of the weapon. */
function fetching(fight: Fight, who: Figure, arm: Arm, choice: Choice): Move {
  const [chosen, hex, from] = [choice.move(), hexOf(who, arm), who.position];
  const ground = fight.groundOf(who);
  if (chosen.cost > 0 || !hex || !from || !ground) return chosen;
  const route = routeTo(ground, from, hex, { budget: freeYards(who), within: 1 });
  return route ? new Move(route.path, route.cost, { ...from, ...route.path.at(-1) }) : chosen;
}

export function pickingUp(fight: Fight, who: Figure, arm: Arm): Deed {
  const id = pickUpId(arm);
  const named = { id, label: `Pick up the ${arm.name}`, rule: "st.weapons" };
  const action = (): Action => ({
    ...named,
    inputs: [input.move(freeYards(who), { rare: true })],
    check(choice) {
      const [hex, { to }] = [hexOf(who, arm), fetching(fight, who, arm, choice)];
      const far = hex && to && distance(hex, to) > 1;
      return far ? `The ${arm.name} lies out of reach, in hex ${hexName(hex)}` : undefined;
    },
    run(play, choice) {
      travel(play, who, fetching(fight, who, arm, choice));
      takeUp(play, who, arm);
      play.say`${who} picks up the ${arm.name}.`;
    },
  });
  return {
    id,
    declaration: () => named,
    words: () => `pick up the ${arm.name}`,
    actions: () => [action()],
  };
}
