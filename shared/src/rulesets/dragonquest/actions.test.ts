import { expect, test } from "vitest";
import { distance, hexAt } from "../../engine/index.ts";
import { Sheet, tmr } from "./sheet.ts";
import {
  asha,
  begin,
  bow,
  bran,
  dropSword,
  EAST,
  FAR,
  needs,
  put,
  sword,
  WEST,
} from "./testing/fighters.ts";

const apart = (hexes, sheet) => begin([asha(sheet), bran({}, { at: [5 + hexes, 4, WEST] })]);
const to = (column, row = 4) => ({ move: { to: hexAt(column, row) } });
const standing = (column, facing = EAST) => ({ ...hexAt(column, 4), facing });
const gap = (fight) => {
  const [a, b] = ["Asha", "Bran"].map((name) => fight.combatant(name).position);
  return distance(a, b);
};

test("dq.tmr: by AG, after armour", () => {
  const ags = [2, 3, 4, 5, 8, 9, 12, 13, 17, 18, 21, 22, 25, 26, 27, 28, 29, 30, 32];
  expect(ags.map((ag) => tmr(Sheet.parse({ ag })))).toEqual([
    1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11,
  ]);
  expect(tmr(Sheet.parse({ ag: 13, armour: { agPenalty: 1 } }))).toBe(4);
});

test("dq.actions: a Move goes up to TMR, and makes a moving target until the next action", () => {
  const fight = begin([asha(), bran({ weapons: [bow] }, FAR)]);
  expect(fight.refusal("Asha", "move", to(11))).toMatch(/at most 5/);
  expect(needs(fight.act("Asha", "move", to(10)), "Bran", "fire")).toBe(60);
  expect(needs(fight.act("Bran", "pass").act("Asha", "pass"), "Bran", "fire")).toBe(65);
});

test("dq.actions: Step and Melee goes one hex, and a Charge half TMR at −15", () => {
  expect(apart(2).dice(90).act("Asha", "melee").combatant("Asha").position).toEqual(standing(6));
  expect(apart(3).refusal("Asha", "melee")).toMatch(/Out of reach/);
  expect(needs(apart(3), "Asha", "charge")).toBe(50);
  expect(apart(4).refusal("Asha", "charge")).toMatch(/Out of reach/);
});

test("dq.actions: Melee turns to its target, and cannot leave a zone or strike backward", () => {
  const fight = begin([asha({}, { at: [5, 4, WEST] }), bran()]);
  expect(fight.refusal("Asha", "melee", { move: { facing: WEST } })).toMatch(/front hex/);
  expect(fight.refusal("Asha", "pass", to(4))).toMatch(/melee zone/);
  expect(fight.dice(90).act("Asha", "melee").combatant("Asha").position).toEqual(standing(5));
});

test("dq.actions: a Retreat goes 2 hexes back, for +20 defence", () => {
  const fight = begin([asha(), bran({ weapons: [bow] }, { at: [8, 4, WEST] })]);
  expect(fight.refusal("Asha", "retreat", to(6))).toMatch(/backward/);
  fight.act("Asha", "retreat");
  expect([gap(fight), fight.combatant("Asha").position.facing]).toEqual([5, EAST]);
  expect(needs(fight, "Bran", "fire")).toBe(65 - 20 - 5);
});

test("dq.actions: a Defensive Withdraw steps out of the zone, for +20 defence", () => {
  const fight = apart(1).act("Asha", "defensive-withdraw", to(4));
  expect(fight.combatant("Asha").position).toEqual(standing(4));
  expect(needs(fight, "Bran", "melee")).toBe(45);
});

test("dq.actions: an Offensive Withdraw strikes at −20, and then steps away", () => {
  const fight = apart(1);
  expect(needs(fight, "Asha", "offensive-withdraw")).toBe(45);
  fight.dice(45, 1).act("Asha", "offensive-withdraw");
  expect([fight.pool("Bran", "ft"), gap(fight)]).toEqual([15, 2]);
});

test("dq.actions: a Riposte that stuns stops the step of an Offensive Withdraw", () => {
  const fight = apart(1).act("Asha", "evade").dice(90).act("Bran", "offensive-withdraw");
  fight.dice(8).answer("Asha", "parry").dice(50, 9).answer("Asha", "riposte");
  expect(gap(fight)).toBe(1);
});

test("dq.actions: Flee goes up to TMR, with no foe in one's own zone", () => {
  expect(apart(1).refusal("Asha", "flee")).toMatch(/Bran is in your melee zone/);
  expect(gap(begin([asha({}, { at: [5, 4, WEST] }), bran()]).act("Asha", "flee"))).toBe(6);
});

test("dq.actions: nobody fires while engaged, or beyond the weapon's range", () => {
  expect(apart(1, { weapons: [bow] }).refusal("Asha", "fire")).toMatch(/engaged/);
  expect(apart(41, { weapons: [bow] }).refusal("Asha", "fire")).toMatch(/Out of range/);
});

test("dq.pass: a thrown weapon lies in its target's hex, until a Pass picks it up", () => {
  const fight = apart(3, { weapons: [sword(5, { ranged: "thrown" })] });
  fight.dice(90).act("Asha", "fire").act("Bran", "pass");
  expect(fight.option("Asha", "melee").label).toBe("Melee: Bare hands");
  expect(fight.refusal("Asha", "ready:1", to(6))).toBe("It lies in hex 9,5");
  fight.act("Asha", "ready:1", to(7)).act("Bran", "pass");
  expect(fight.option("Asha", "melee").label).toBe("Melee: Sword");
});

test("dq.pass: it readies another weapon, and loads a slow one between shots", () => {
  const fight = apart(9, { weapons: [sword(5), { ...bow, loads: true }] });
  const turn = (option) => fight.act("Asha", option).act("Bran", "pass");
  turn("ready:2").dice(90);
  expect(turn("fire").refusal("Asha", "fire")).toMatch(/Load it/);
  expect(turn("load").refusal("Asha", "fire")).toBeUndefined();
});

test("dq.pass: it moves 2 hexes if unengaged, and the prone must use one to rise", () => {
  expect(apart(9).refusal("Asha", "pass", to(8))).toMatch(/at most 2/);
  const fight = put(apart(9), "Asha", "prone");
  expect(fight.refusal("Asha", "move")).toMatch(/Rise first/);
  expect(fight.act("Asha", "rise").act("Bran", "pass").offered("Asha")).toContain("move");
});

test("dq.pass: picking a weapon up walks to it, but not out of an enemy's zone", () => {
  const lyingAt = (column, foe) => dropSword(begin([asha(), foe]), hexAt(column, 4));
  expect(lyingAt(1, bran({}, FAR)).offered("Asha")).not.toContain("ready:1");
  expect(lyingAt(3, bran()).refusal("Asha", "ready:1")).toMatch(/melee zone/);
  const fight = lyingAt(2, bran({}, FAR)).act("Asha", "ready:1");
  expect(fight.combatant("Asha").position).toMatchObject(hexAt(3, 4));
  expect(fight.conditionsOf("Asha")).not.toContain("dropped");
});
