import { expect, test } from "vitest";
import { hexAt } from "../../engine/index.ts";
import {
  asha,
  begin,
  bow,
  bran,
  cole,
  dagger,
  evadingAmong,
  FAR,
  keepActions,
  needs,
  PROPOSED,
  put,
  sword,
} from "./testing/fighters.ts";

const SAME_HEX = { at: [5, 4, 3] };
const slow = () => asha({ pc: 1 });
const to = (column, row, facing) => ({ move: { to: hexAt(column, row), facing } });

/** With no Evade, Bran needs 65 with a sword, and 62 with a bow from afar. */
const bonusWith = (weapon, options) =>
  65 - needs(evadingAmong([asha({ weapons: [weapon] }), bran()], options), "Bran", "melee");
const bonusAtRange = (options) =>
  62 - needs(evadingAmong([asha(), bran({ weapons: [bow] }, FAR)], options), "Bran", "fire");

test("dq.evade-bonus: in 2014 it is 10 and 4 a rank in melee, and 20 against an arrow", () => {
  expect([undefined, 0, 5, 10].map((rank) => bonusWith(sword(rank)))).toEqual([10, 10, 30, 50]);
  expect(bonusAtRange()).toBe(20);
});

test("dq.evade-bonus: as proposed it is 50 against everything", () => {
  expect([0, 5, 10].map((rank) => bonusWith(sword(rank), PROPOSED))).toEqual([50, 50, 50]);
  expect(bonusAtRange(PROPOSED)).toBe(50);
});

test("dq.evade-bonus: a bow's rank is no help in melee", () => {
  expect(bonusWith(bow)).toBe(10);
});

test("dq.evade-aquatic: 2 a rank with class B or C, the full bonus with A, and 25 as proposed", () => {
  const underWater = (weaponClass, options) => {
    const cast = [asha({ weapons: [sword(5, { class: weaponClass })] }), bran()];
    const fight = evadingAmong(cast, { aquatic: true, ...options });
    const { terms } = fight.option("Bran", "melee").forecast[0];
    return -terms.find(({ rule }) => rule === "dq.evade-aquatic").value;
  };
  expect(["A", "B", "C"].map((weaponClass) => underWater(weaponClass))).toEqual([30, 20, 20]);
  expect(["A", "B"].map((weaponClass) => underWater(weaponClass, PROPOSED))).toEqual([25, 25]);
});

test("dq.timing: a slow figure's Evade runs into the next pulse in 2014, and not as proposed", () => {
  const needsInPulseTwo = (options) => {
    const fight = keepActions(begin([slow(), bran()], options));
    keepActions(fight.act("Bran", "pass").act("Asha", "evade"));
    expect(fight.round).toBe(2);
    return needs(fight, "Bran", "melee");
  };
  expect([needsInPulseTwo(), needsInPulseTwo(PROPOSED)]).toEqual([35, 65]);
});

test("dq.timing: the next action ends an Evade, and waiting does not", () => {
  const fight = evadingAmong([asha(), bran()]).act("Bran", "pass").act("Asha", "hold");
  expect(needs(fight, "Bran", "melee")).toBe(35);
  fight.act("Bran", "pass").answer("Asha", "step-in").act("Asha", "pass");
  expect(fight.conditionsOf("Asha")).not.toContain("evading");
});

test("dq.timing: a stun ends an Evade at once, and recovering leaves the figure armed", () => {
  const fight = evadingAmong([asha(), bran()]).dice(30, 5, 99).act("Bran", "melee");
  expect(fight.conditionsOf("Asha")).toContain("stunned");
  expect(fight.conditionsOf("Asha")).not.toContain("evading");
  fight.act("Bran", "pass").dice(1).act("Asha", "recover");
  expect(fight.conditionsOf("Asha")).toEqual(["place"]);
  expect(fight.option("Asha", "melee").label).toBe("Melee: Sword");
});

test("dq.evade-declare: in 2014 nobody is asked as the pulse opens", () => {
  expect(begin([asha(), bran()]).waiting).toEqual(["Asha: action"]);
});

test("dq.evade-declare: as proposed, an early Evade is the action, and its move comes later", () => {
  const fight = begin([slow(), bran()], PROPOSED);
  expect(fight.waiting).toEqual(["Asha: early-evade", "Bran: early-evade"]);
  fight.answer("Asha", "evade").answer("Bran");
  expect(needs(fight, "Bran", "melee")).toBe(15);

  fight.act("Bran", "pass");
  expect(fight.offered("Asha")).toEqual(["evade", "improvise", "skip"]);
  fight.act("Asha", "evade", to(5, 3, 1));
  expect(fight.combatant("Asha").position).toEqual({ ...hexAt(5, 3), facing: 1 });
  expect([fight.round, fight.conditionsOf("Asha")]).toEqual([2, ["place"]]);
});

test("dq.evade-declare: stunned after an early Evade, a figure has only the pulse's last roll", () => {
  const fight = begin([slow(), bran()], PROPOSED).answer("Asha", "evade").answer("Bran");
  fight.dice(10, 5, 99).act("Bran", "melee");
  expect([fight.round, fight.rolls({ rule: "dq.stun" }).length]).toEqual([2, 1]);
  expect(fight.waiting).toEqual(["Bran: early-evade"]);
});

test("dq.evade-move: engaged, one hex within the enemy's zone", () => {
  const fight = begin([asha(), bran()]);
  expect(fight.refusal("Asha", "evade", to(5, 3))).toBeUndefined();
  expect(fight.refusal("Asha", "evade", to(4, 4))).toMatch(/leaves Bran's melee zone/);
  expect(fight.refusal("Asha", "evade", to(3, 4))).toMatch(/at most 1/);
});

test("dq.evade-move: unengaged, half TMR", () => {
  const fight = begin([asha(), bran({}, FAR)]);
  expect(fight.refusal("Asha", "evade", to(7, 4))).toBeUndefined();
  expect(fight.refusal("Asha", "evade", to(8, 4))).toMatch(/at most 2/);
});

test("dq.evade-close: in 2014 it takes a Warrior with Close-Evasion, and as proposed nothing", () => {
  const inClose = (sheet, options) =>
    keepActions(begin([asha(sheet), bran({}, SAME_HEX)], options)).option("Asha", "evade");
  expect(inClose({ warrior: 3 }).unavailable).toMatch(/Close-Evasion/);
  expect(inClose({ closeEvasion: true }).unavailable).toMatch(/Close-Evasion/);
  expect(inClose({ warrior: 0, closeEvasion: true }).unavailable).toBeUndefined();
  expect(inClose({}, PROPOSED).unavailable).toBeUndefined();
  expect(inClose({}, PROPOSED).inputs).toEqual([]);
});

test("dq.evade-close: the bonus and the Parry are those of the close weapon", () => {
  const sheet = { warrior: 0, closeEvasion: true, weapons: [dagger] };
  const fight = evadingAmong([asha(sheet), bran({ weapons: [dagger] }, SAME_HEX)]);
  expect(needs(fight, "Bran", "grapple")).toBe(63 - 17 - 18);
  expect(fight.dice(58).act("Bran", "grapple").waiting).toEqual(["Asha: parry"]);
});

test("dq.evade-bonus: an enemy is not told a bonus that would give a rank away", () => {
  const fight = put(begin([slow(), bran()]), "Asha", "evading");
  const [forecast] = fight.view("Bran").prompts[0].options[0].forecast;
  expect(forecast.number).toBeUndefined();
  expect(forecast.terms.map(({ label }) => label)).not.toContain("Evading");
});

test.each([
  ["2014", {}, 0],
  ["2014", { warrior: 0, closeEvasion: true }, -10],
  ["proposed", {}, -50],
])("dq.evade-close: in %s, an evader with %o who is closed on keeps %i", (evade, sheet, bonus) => {
  const fight = evadingAmong([asha(sheet), bran(), cole()], { evade });
  const evadeIn = (terms) => terms.find(({ label }) => label === "Evading")?.value ?? 0;
  expect(evadeIn(fight.preview("Bran", "close").forecast[0].terms)).toBe(bonus);
  fight.dice(10, 99).act("Bran", "close");
  expect(evadeIn(fight.rolls({ rule: "dq.strike" })[0].target.terms)).toBe(bonus);
  expect(fight.conditionsOf("Asha").includes("evading")).toBe(bonus < 0);
});
