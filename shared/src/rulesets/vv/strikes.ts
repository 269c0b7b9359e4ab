import { input } from "../../engine/index.ts";
import { makeAttack, outOfReach, type Blows } from "./attack.ts";
import type { Aim, Blow } from "./blow.ts";
import { AIMS, NORMAL } from "./called-shots.ts";
import { reachOf } from "./characteristics.ts";
import { dead } from "./conditions.ts";
import { carriedBy, isThrown, itemFor, whyUnusable } from "./items.ts";
import type { Maneuver } from "./maneuver.ts";
import { canSee } from "./melee.ts";
import { moveInputs } from "./movement.ts";
import type { Attack, Choice, Fight, Figure, Input } from "./sheet.ts";
import { forecastToHit } from "./to-hit.ts";

const EXTRA_SHOT = 2;

const RARE_INPUTS: Input[] = [
  input.select("aim", "Special attack, needing two rolls", AIMS, { rare: true }),
  input.text("effect", "The side effect sought, if any", { rare: true }),
  input.modifier(),
];

function blowsOf(attacker: Figure, attack: Attack, choice: Choice): Blows {
  const more = choice.list("more");
  const aim = choice.text("aim") === NORMAL ? undefined : (choice.text("aim") as Aim);
  const single = aim ? (aim === "side effect" ? "Special attack" : "Called shot") : "Attack";
  const first: Blow = {
    attacker,
    target: choice.target(),
    attack,
    maneuver: more.length > 0 ? "Multiple attack" : single,
    shots: 1 + more.length,
    modifier: choice.number(),
    stated: choice.stated,
    special: !!aim,
    aim,
    detail: choice.text("effect").slice(0, 40) || undefined,
    harm: "full",
  };
  return [
    first,
    ...more.map((shot) => (shot.has("target") ? { ...first, target: shot.target() } : first)),
  ];
}

function whyNot(
  { attacker, target, attack, aim, shots }: Blow,
  choice: Choice,
): string | undefined {
  if (shots > 1 && !canSee(attacker, target)) return "A multiple attack needs its targets in sight";
  if (aim === "item" && carriedBy(target).length === 0) return `${target.name} carries no item`;
  return outOfReach(choice.bearing(target), attack);
}

function strike(
  fight: Fight,
  who: Figure,
  attack: Attack,
  targets: readonly Figure[],
  more: Input[] = [],
): Omit<Maneuver, "id"> {
  return {
    label: attack.name,
    rule: "vv.to-hit",
    unavailable: whyUnusable(who, itemFor(who, attack)),
    inputs: [
      input.target(targets),
      ...more,
      ...moveInputs(fight, who, { reach: reachOf(attack) }),
      ...input.bearing(who, targets),
      ...RARE_INPUTS,
    ],
    power(choice) {
      const extra = choice?.list("more").length ?? more.length;
      return attack.cost * (1 + extra) + EXTRA_SHOT * extra;
    },
    check: (choice) =>
      blowsOf(who, attack, choice)
        .map((blow) => whyNot(blow, choice))
        .find(Boolean),
    forecast: (choice) =>
      forecastToHit(fight, blowsOf(who, attack, choice)[0], choice.bearing().arc),
    run: (play, choice) => makeAttack(play, blowsOf(who, attack, choice), choice.forced),
  };
}

function multiple(fight: Fight, who: Figure, attack: Attack, foes: Figure[]): Omit<Maneuver, "id"> {
  const shots = [
    { id: "same", label: "The same target" },
    { id: "other", label: "Another target", inputs: [input.target(foes)] },
  ];
  const more = input.list("more", "Further attacks", shots, { min: 1, max: attack.shots - 1 });
  return {
    ...strike(fight, who, attack, foes, [more]),
    label: `${attack.name}, multiple`,
    rule: "vv.multiple",
    hint: `Each attack after the first puts −4 on all, and costs ${attack.cost + EXTRA_SHOT} Power.`,
    rare: true,
  };
}

export function strikes(fight: Fight, who: Figure, foes: Figure[]): Maneuver[] {
  const fallen = fight.figures.filter(
    (other) => other.side !== who.side && !other.able && !other.has(dead),
  );
  return who.sheet.attacks.flatMap((attack, index) => {
    const all: Maneuver[] = [{ ...strike(fight, who, attack, foes), id: `attack:${index}` }];
    if (attack.shots > 1 && !isThrown(attack))
      all.push({ ...multiple(fight, who, attack, foes), id: `multiple:${index}` });
    if (fallen.length > 0) {
      const label = `${attack.name}, at the fallen`;
      all.push({ ...strike(fight, who, attack, fallen), id: `fallen:${index}`, label, rare: true });
    }
    return all;
  });
}
