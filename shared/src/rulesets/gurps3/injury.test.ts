import { expect, test } from "vitest";
import { LEATHER } from "./armoury.ts";
import { dealing, duel, give, land, numberFor, rolls, SWING } from "./testing/duel.ts";

const deathRolls = (fight) => fight.rolls().filter(({ label }) => label.includes("alive"));

test("g3.injury: shock has no cap, spares defences, and lasts one turn", () => {
  const fight = duel(dealing(3), { hitPoints: 30 }).dice(...rolls(10, 10));
  fight.act("Asha", "all-out-attack", { way: "two" }).answer("Bran", "none");
  expect(numberFor(fight, "Bran", "parry")).toBe(7);
  expect(numberFor(fight.answer("Bran", "none"), "Bran", SWING)).toBe(14 - 6);
  expect(numberFor(fight.act("Bran", "skip").act("Asha", "skip"), "Bran", SWING)).toBe(14);
});

test("g3.injury: High Pain Threshold feels no shock", () => {
  expect(numberFor(land(duel(dealing(4), { highPainThreshold: true })), "Bran", SWING)).toBe(14);
});

test("g3.injury: a wound over half the hit points stuns, and fells unless HT is rolled", () => {
  const after = (damage, ...totals) =>
    land(duel(dealing(damage)), "torso", ...totals)
      .conditionsOf("Bran")
      .filter((key) => key === "stunned" || key === "lying");
  expect(after(5)).toEqual([]);
  expect(after(6, 10, 11)).toEqual(["stunned"]);
  expect(after(6, 11, 11)).toEqual(["stunned", "lying"]);
});

test("g3.injury: the stunned lose their turn and defend at −4, until an HT roll lets them act", () => {
  const fight = give(duel(), "Bran", "stunned")
    .dice(...rolls(11))
    .act("Asha", "skip");
  expect([fight.round, fight.active]).toEqual([2, "Asha"]);
  fight.dice(...rolls(10, 3, 10)).act("Asha", SWING);
  expect(numberFor(fight, "Bran", "parry")).toBe(3);
  expect(fight.answer("Bran", "parry").offered("Bran")).toContain(SWING);
});

test("g3.injury: at 3 hit points Move and Dodge halve, and PD does not", () => {
  const fight = duel({}, { armour: LEATHER })
    .dice(...rolls(10))
    .act("Asha", SWING);
  expect(numberFor(fight.set("Bran", "hits", 4), "Bran", "dodge")).toBe(5 + 2);
  expect(numberFor(fight.set("Bran", "hits", 3), "Bran", "dodge")).toBe(2 + 2);
  fight.dice(...rolls(3)).answer("Bran", "dodge");
  expect(fight.refusal("Bran", "move", { move: { distance: 3 } })).toMatch(/at most 2/);
});

test("g3.injury: at 0, an HT roll at each turn's start or pass out", () => {
  const fight = duel()
    .set("Bran", "hits", 0)
    .dice(...rolls(10, 11));
  fight.act("Asha", "skip").act("Bran", "skip").act("Asha", "skip");
  expect(fight.conditionsOf("Bran")).toContain("unconscious");
  expect(fight.waiting).toEqual(["GM: ending"]);
});

test.each([
  [19, 0],
  [20, 1],
  [24, 1],
  [25, 2],
  [31, 3],
])("g3.injury: %i hits on HT 10 call for %i rolls against death", (damage, count) => {
  const fight = land(duel(dealing(damage)), "torso", 10, 10, 10, 10, 10, 10);
  expect(deathRolls(fight)).toHaveLength(count);
  expect(fight.conditionsOf("Bran")).not.toContain("dead");
});

test("g3.injury: a failed roll at −HT kills", () => {
  expect(land(duel(dealing(20)), "torso", 11).conditionsOf("Bran")).toContain("dead");
});

test("g3.injury: −5 × HT kills with no roll, even by the GM's edit", () => {
  const fight = land(duel(dealing(60)));
  expect([fight.conditionsOf("Bran").includes("dead"), deathRolls(fight)]).toEqual([true, []]);
  expect(duel().set("Bran", "hits", -50).conditionsOf("Bran")).toContain("dead");
});

test("g3.injury: a threshold that the GM crosses is rolled for once, as the next turn begins", () => {
  const fight = duel()
    .set("Bran", "hits", -10)
    .dice(...rolls(10, 10, 10));
  fight.act("Asha", "skip").act("Bran", "skip").act("Asha", "skip");
  expect(deathRolls(fight)).toHaveLength(1);
});
