import { expect, test } from "vitest";
import { duel, lastTarget, member, numberFor, rolls, skills, SWING } from "./testing/duel.ts";

const BOOK = { options: { style: "book" } };
const FOE = { skills: skills({ Broadsword: 13 }) };

function feinted(own = 9, theirs = 11, setting = {}) {
  return duel({}, FOE, setting)
    .dice(...rolls(own, theirs))
    .act("Asha", "feint", { target: "Bran" });
}

function dodgeAgainst(fight, attacker = "Asha") {
  fight.dice(...rolls(10)).act(attacker, SWING, { target: "Bran" });
  return numberFor(fight, "Bran", "dodge");
}

test.each([
  ["14 rolls 9 and 13 rolls 11: −3", 9, 11, 3],
  ["a foe who fails counts as succeeding by 0", 9, 17, 5],
  ["a feinter who fails gains nothing", 15, 18, 0],
  ["a foe who does better loses nothing", 12, 5, 0],
])("g3.feint: %s", (_, own, theirs, margin) => {
  expect(dodgeAgainst(feinted(own, theirs).act("Bran", "skip"))).toBe(5 - margin);
});

test("g3.feint: an unarmed foe rolls against DX", () => {
  const fight = duel({}, { dx: 12, weapons: [] }).act("Asha", "feint");
  expect(lastTarget(fight, "g3.feint")).toBe(12);
});

test("g3.feint: it helps an ally too, but not by the book", () => {
  const cast = [member("Cole", "North", { move: 6 })];
  expect(dodgeAgainst(feinted(9, 11, { cast }), "Cole")).toBe(5 - 3);
  expect(dodgeAgainst(feinted(9, 11, { cast, ...BOOK }), "Cole")).toBe(5);
});

test("g3.feint: by the book, it is gone after the feinter's next turn", () => {
  const late = (setting) =>
    feinted(9, 11, setting).act("Bran", "skip").act("Asha", "skip").act("Bran", "skip");
  expect([dodgeAgainst(late(BOOK)), dodgeAgainst(late({}))]).toEqual([5, 5 - 3]);
  expect(dodgeAgainst(feinted(9, 11, BOOK).act("Bran", "skip"))).toBe(5 - 3);
});

test("g3.feint: one defence uses it up", () => {
  const fight = feinted()
    .act("Bran", "skip")
    .dice(...rolls(10, 4, 10));
  fight.act("Asha", "all-out-attack", { way: "two" }).answer("Bran", "dodge");
  expect(lastTarget(fight, "g3.dodge")).toBe(2);
  expect(numberFor(fight, "Bran", "dodge")).toBe(5);
});

test("g3.feint: it holds for the attack of a Wait in the next turn", () => {
  const fight = feinted().act("Bran", "skip").act("Asha", "hold").act("Bran", SWING);
  expect(dodgeAgainst(fight.answer("Asha", "step-in"))).toBe(2);
});

test("g3.feint: of two the better counts, but by the book the later", () => {
  const afterTwo = (setting) => {
    const fight = feinted(9, 11, setting).act("Bran", "skip");
    fight.dice(...rolls(11, 11)).act("Asha", "feint", { target: "Bran" });
    return dodgeAgainst(fight.act("Bran", "skip"));
  };
  expect([afterTwo({}), afterTwo(BOOK)]).toEqual([5 - 3, 5 - 1]);
});
