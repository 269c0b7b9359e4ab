import { distance, hexName } from "../../engine/index.ts";
import { kneeling, prone, unloaded } from "./conditions.ts";
import type { Situation } from "./engagement.ts";
import { leavesZone, mustRise, stepInput, travel } from "./movement.ts";
import type { Action, Fight, Figure, Play } from "./sheet.ts";
import { prepared, takeInHand, weaponsOf, whereLying, type Weapon } from "./weapons.ts";

/** Something that a Pass is used for. */
interface Chore extends Omit<Action, "run"> {
  readonly done: string;
  perform?(play: Play): void;
}

function takeUp(who: Figure, weapon: Weapon, situation: Situation): Chore {
  const lying = whereLying(who, weapon.number);
  const at = lying?.at;
  return {
    id: `ready:${weapon.number}`,
    label: `${lying ? "Pick up" : "Ready"} ${weapon.name}`,
    done: `${lying ? "picks up" : "readies"} the ${weapon.name}`,
    unavailable: situation === "close" && !weapon.close ? "It is not rated for Close" : undefined,
    check(choice) {
      const { to } = choice.move();
      return at && to && distance(to, at) > 1 ? `It lies in hex ${hexName(at)}` : undefined;
    },
    perform: (play) => takeInHand(play, who, weapon),
  };
}

function postures(who: Figure): Chore[] {
  const into = (id: string, label: string, done: string, posture?: typeof prone): Chore => ({
    id,
    label,
    done,
    rare: posture !== undefined,
    perform(play) {
      play.end(who, kneeling, prone);
      if (posture) play.apply(who, posture);
    },
  });
  return [
    ...(mustRise(who) ? [into("rise", "Rise", "rises")] : []),
    ...(who.has(kneeling) ? [] : [into("kneel", "Kneel", "kneels", kneeling)]),
    ...(who.has(prone) ? [] : [into("lie-down", "Lie down", "lies down", prone)]),
  ];
}

function chores(who: Figure, situation: Situation): Chore[] {
  const inHand = prepared(who);
  const load: Chore = {
    id: "load",
    label: `Load ${inHand.name}`,
    done: "loads",
    perform: (play) => play.end(who, unloaded),
  };
  return [
    ...(inHand.loads && who.has(unloaded) ? [load] : []),
    ...weaponsOf(who.sheet)
      .filter(({ number }) => number !== inHand.number)
      .map((weapon) => takeUp(who, weapon, situation)),
    { id: "pass", label: "Pass", done: "passes", fallback: true },
    ...(situation === "close" ? [] : postures(who)),
  ];
}

/** dq.pass */
export function passes(fight: Fight, who: Figure, situation: Situation): Action[] {
  const inputs =
    situation === "close" ? [] : stepInput(fight, who, situation === "engaged" ? 1 : 2);
  return chores(who, situation).map((chore) => ({
    id: chore.id,
    label: chore.label,
    rule: "dq.pass",
    cost: chore.perform && "a Pass",
    rare: chore.rare,
    fallback: chore.fallback,
    unavailable: chore.unavailable,
    inputs,
    check: (choice) => leavesZone(fight, who, choice.move()) ?? chore.check?.(choice),
    run(play, choice) {
      travel(play, who, choice.move());
      chore.perform?.(play);
      play.say`${who} ${chore.done}.`;
    },
  }));
}
