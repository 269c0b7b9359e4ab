import { expect, test } from "vitest";
import { hexAt } from "../../engine/index.ts";
import { stage } from "../../testing/index.ts";
import { dragonquest } from "./index.ts";
import {
  asha,
  begin,
  bow,
  bran,
  EAST,
  FAR,
  needs,
  OFF_MAP,
  put,
  sword,
  WEST,
} from "./testing/fighters.ts";

const melee = (attacker, target = bran(), options = {}) =>
  needs(begin([attacker, target], options), "Asha", "melee");
const shield = { defence: 3, rank: 2, mdPenalty: 2 };
const TURNED = { at: [6, 4, EAST] };

test("dq.strike: base, MD and 4 a rank, less the target's AG; unranked, the base alone", () => {
  expect([5, 0, undefined].map((rank) => melee(asha({ weapons: [sword(rank)] })))).toEqual([
    65, 45, 30,
  ]);
});

test("dq.strike: bare hands have a base of twice AG, and PS over 15", () => {
  expect(melee(asha({ weapons: [], ps: 18 }))).toBe(33 - 15);
  expect(melee(asha({ weapons: [], ps: 9, unarmed: 2 }))).toBe(30 + 15 + 8 - 15);
});

test("dq.strike: armour costs AG, and a shield costs MD and guards only the front", () => {
  expect(melee(asha(), bran({ armour: { agPenalty: 2 } }))).toBe(67);
  expect(melee(asha({ shield }))).toBe(63);
  expect(melee(asha(), bran({ shield }))).toBe(56);
  expect(melee(asha(), bran({ shield }, TURNED))).toBe(95);
});

test("dq.strike: a Warrior adds 2 and 2 a rank to chance and defence, but not at range", () => {
  expect([melee(asha({ warrior: 3 })), melee(asha(), bran({ warrior: 0 }))]).toEqual([73, 63]);
  const fight = begin([asha({ warrior: 3, weapons: [bow] }), bran({ warrior: 5 }, FAR)]);
  expect(needs(fight, "Asha", "fire")).toBe(62);
});

test("dq.strike: it hits at the number, and misses over it", () => {
  const leftAfter = (...dice) =>
    begin([asha(), bran()])
      .dice(...dice)
      .act("Asha", "melee")
      .pool("Bran", "ft");
  expect([leftAfter(65, 1), leftAfter(66)]).toEqual([15, 20]);
});

test("dq.strike: 100 fumbles whatever the chance, and by default the weapon is dropped", () => {
  const fumbled = () => begin([asha(), bran()]).dice(100).act("Asha", "melee", { modifier: 90 });
  expect(fumbled().waiting).toEqual(["GM: ruling"]);
  expect(fumbled().rule().condition("Asha", "dropped").things[0].at).toEqual(hexAt(5, 4));
  expect(fumbled().rule("fall").conditionsOf("Asha")).toEqual(["place", "prone"]);
  expect(fumbled().rule("miss").pool("Bran", "ft")).toBe(20);
});

test("dq.modifiers: in melee, for posture, stun and fatigue", () => {
  const after = (edit) => needs(edit(begin([asha(), bran()])), "Asha", "melee") - 65;
  expect(after((fight) => put(fight, "Bran", "kneeling"))).toBe(20);
  expect(after((fight) => put(fight, "Bran", "prone"))).toBe(20);
  expect(
    after((fight) => put(fight, "Bran", "stunned")),
    "and it has no defence",
  ).toBe(15 + 15);
  expect(after((fight) => fight.set("Bran", "ft", 0))).toBe(10);
  expect(after((fight) => fight.set("Asha", "ft", 0))).toBe(-10);
});

test("dq.modifiers: three hexes are rear", () => {
  const byFacing = [0, 1, 2, 3, 4, 5].map((facing) =>
    melee(asha(), bran({}, { at: [6, 4, facing] })),
  );
  expect(byFacing).toEqual([95, 95, 65, 65, 65, 95]);
});

test("dq.modifiers: a missile loses 3 for each 5 hexes after the first 5, and a throw 3 a hex", () => {
  const at = (weapon, distance) =>
    needs(begin([asha({ weapons: [weapon] }, OFF_MAP), bran({}, OFF_MAP)]), "Asha", "fire", {
      distance,
    });
  expect([5, 6, 10, 11].map((distance) => at(bow, distance))).toEqual([65, 62, 62, 59]);
  expect(at(sword(5, { ranged: "thrown" }), 4)).toBe(53);
});

test("dq.modifiers: at range, for the rear, stun, movement, posture and shelter", () => {
  const range = () => begin([asha({ weapons: [bow] }, OFF_MAP), bran({}, OFF_MAP)]);
  const against = (condition) => needs(put(range(), "Bran", condition), "Asha", "fire") - 65;
  expect(["stunned", "moving", "kneeling", "prone"].map(against)).toEqual([25, -5, -10, -10]);
  expect(needs(range(), "Asha", "fire", { arc: "rear" })).toBe(85);
  expect(needs(range(), "Asha", "fire", { sheltered: true })).toBe(45);
});

test("dq.modifiers: on a map, cover shelters and a wall refuses the shot", () => {
  const across = (row) => {
    const cast = [asha({ weapons: [bow] }, { at: [0, 0, EAST] }), bran({}, { at: [3, 0, WEST] })];
    return stage(dragonquest, { cast, map: [row] })
      .dice(10, 1)
      .start();
  };
  expect(needs(across("..c."), "Asha", "fire")).toBe(45);
  expect(across("..#.").refusal("Asha", "fire")).toMatch(/wall/);
});

test("dq.modifiers: under water, defence is halved, and so are a class B weapon's base and damage", () => {
  const water = { aquatic: true };
  expect(melee(asha({ weapons: [sword(5, { class: "A" })] }), bran(), water)).toBe(80 - 7);
  expect(melee(asha(), bran(), water)).toBe(22 + 35 - 7);
  expect(begin([asha(), bran()], water).dice(40, 5).act("Asha", "melee").pool("Bran", "ft")).toBe(
    16,
  );
});

test("dq.disarm: as an action it is a strike at −20 for 1 EN, and MD and rank to keep hold", () => {
  const keeps = (weapon, roll) => {
    const fight = begin([asha(), bran({ weapons: [weapon] })]);
    expect(needs(fight, "Asha", "disarm")).toBe(45);
    fight.dice(2, roll).act("Asha", "disarm");
    expect([fight.pool("Bran", "en"), fight.pool("Bran", "ft")]).toEqual([14, 20]);
    return fight.option("Bran", "melee").label === "Melee: Sword";
  };
  expect([20, 21].map((roll) => keeps(sword(5), roll))).toEqual([true, false]);
  expect([35, 36].map((roll) => keeps(sword(5, { twoHanded: true }), roll))).toEqual([true, false]);
  expect(begin([asha(), bran({ weapons: [] })]).refusal("Asha", "disarm")).toMatch(/no weapon/);
});

test("dq.strike: a player who cannot know the foe's defence is told the chance before it", () => {
  const [melee] = begin([asha(), bran()]).view("Asha").prompts[0].options;
  expect(melee.forecast[0].number).toBeUndefined();
  expect(melee.hint).toBe("Chance 80, before defence and modifiers.");
});
