import { expect, test } from "vitest";
import { boarding, dara, gun, raider } from "./testing/boarding.ts";

/** Dara ducks with a 2, and is shot. */
const shot = (sheet, ...dice) =>
  boarding([raider("Ash", gun), dara(sheet)])
    .act("Ash", "attack:0")
    .dice(1, 1, ...dice)
    .answer("Dara", "duck");
const stamina = (fight) => fight.pool("Dara", "stamina");

test("aif.placement: a d6 says where, and armour may differ by part", () => {
  const armoured = { armour: 1, armourByPart: { chest: 4 } };
  expect([stamina(shot(armoured, 2, 2, 2, 5)), stamina(shot(armoured, 2, 2, 5, 5))]).toEqual([
    29, 26,
  ]);
});

test("aif.placement: a 6, or winning by 10, gives the attacker the choice", () => {
  expect(shot({}, 2, 2, 6).waiting).toEqual(["Ash: aif.placement"]);
  const crushing = shot({}, 6, 6);
  expect([crushing.waiting, crushing.rolls({ rule: "aif.placement" })]).toEqual([
    ["Ash: aif.placement"],
    [],
  ]);
});

test("aif.damage: a nick is half, and at least 1, before armour", () => {
  expect([stamina(shot({}, 1, 1, 2, 1)), stamina(shot({ armour: 1 }, 1, 1, 2, 6))]).toEqual([
    29, 28,
  ]);
});

test("aif.damage: in the vitals it is doubled before armour", () => {
  expect(stamina(shot({ armour: 3 }, 2, 2, 1).dice(4).answer("Ash", "double"))).toBe(25);
});

test("aif.damage: mortal wounds drain 1 each at every reaction, and stack", () => {
  const fight = shot({}, 2, 2, 1).dice(1).answer("Ash", "mortal");
  expect(stamina(fight)).toBe(28);
  fight.act("Dara", "wait").act("Ash", "attack:0").dice(1, 1, 2, 2, 1).answer("Dara", "duck");
  expect(stamina(fight.dice(1).answer("Ash", "mortal"))).toBe(25);
});

test("aif.down: with no stamina, it takes 2d6 under willpower less the deficit, at each hit and each action", () => {
  const frail = { stamina: 3, willpower: 8 };
  expect(shot(frail, 2, 2, 2, 5, 3, 3).conditionsOf("Dara")).toContain("unconscious");
  const fight = shot(frail, 2, 2, 2, 5, 2, 3, 2, 3);
  expect([fight.waiting, fight.rolls({ rule: "aif.down" }).length]).toEqual([["Dara: action"], 2]);
});

test("aif.down: two ones always do, below −10 is death, and healing wakes", () => {
  const fight = shot({ stamina: 1, willpower: 0 }, 2, 2, 2, 5, 1, 1, 1, 2);
  expect(fight.rolls({ rule: "aif.down" }).map(({ success }) => success)).toEqual([true, false]);
  expect(fight.set("Dara", "stamina", -10).conditionsOf("Dara")).not.toContain("dead");
  expect(fight.set("Dara", "stamina", -11).conditionsOf("Dara")).toContain("dead");
  expect(fight.set("Dara", "stamina", 1).conditionsOf("Dara")).toEqual(["prone"]);
});
