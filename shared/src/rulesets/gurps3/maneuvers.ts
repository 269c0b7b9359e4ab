import { counted, input } from "../../engine/index.ts";
import { postureOf, runOf, whyNoManeuver } from "./abilities.ts";
import { aims } from "./aim.ts";
import { attackAllOut, defendAllOut } from "./all-out.ts";
import { attacks, meleeFor, stepAndFeint, wildSwing, type Opening } from "./offence.ts";
import { readyings } from "./ready.ts";
import type { Action, Fight, Figure, Turn } from "./sheet.ts";
import { concentrate } from "./spells.ts";
import { getsTo } from "./wait.ts";

const GOES = { ground: "moves", glide: "glides", fly: "flies", swim: "swims" };

function move(who: Figure): Action {
  return {
    id: "move",
    label: "Move",
    rule: "g3.move",
    hint: `Up to ${counted(runOf(who), "yard")}.`,
    inputs: [input.move(runOf(who))],
    *run(play, choice) {
      const move = choice.move();
      const goes = postureOf(who) === "standing" ? GOES[who.sheet.travel] : "crawls";
      if (move.cost === 0) play.say`${who} stays put.`;
      else play.say`${who} ${goes} ${counted(move.path.length || move.cost, "yard")}.`;
      yield* getsTo(play, who, move);
    },
  };
}

function fullTurn(opening: Opening): Action[] {
  const { fight, who } = opening;
  const melee = meleeFor(opening);
  return [
    ...attacks(opening),
    ...aims(opening),
    ...concentrate(who),
    ...readyings(fight, who),
    attackAllOut(opening, melee),
    stepAndFeint(opening, melee),
    defendAllOut(who),
    move(who),
    wildSwing(opening, melee),
  ];
}

/** A Wait has kept one attack, and nothing else. */
export function maneuvers(fight: Fight, { who, held, interrupting }: Turn): Action[] {
  const opening = {
    fight,
    who,
    foes: interrupting && fight.sees(interrupting) ? [interrupting] : fight.foesOf(who),
  };
  const actions = held ? attacks(opening) : fullTurn(opening);
  const unavailable = whyNoManeuver(who);
  return unavailable ? actions.map((action) => ({ ...action, unavailable })) : actions;
}
