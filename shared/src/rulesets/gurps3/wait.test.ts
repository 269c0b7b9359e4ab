import { expect, test } from "vitest";
import { archer, dealing, duel, give, member, rolls, SWING } from "./testing/duel.ts";

const PIKE = { name: "Pike", modes: [{ level: 14, reach: 2 }] };

function waiting(asha = {}, bran = {}) {
  return duel({ at: [2, 2], ...asha }, { at: [4, 2, 3], ...bran }).act("Asha", "hold");
}

test("g3.wait: with equal reach the waiter strikes first, and a foe who survives goes on", () => {
  const fight = waiting().act("Bran", SWING).answer("Asha", "step-in");
  fight.dice(...rolls(15, 10)).act("Asha", SWING);
  expect(fight.rolls({ rule: "g3.roll" }).map(({ who }) => fight.nameOf(who))).toEqual([
    "Asha",
    "Bran",
  ]);
  expect(fight.waiting).toEqual(["Asha: defence"]);
});

test("g3.wait: it holds an attack and no other maneuver", () => {
  const fight = waiting().act("Bran", SWING).answer("Asha", "step-in");
  expect(fight.offered("Asha").filter((id) => !id.startsWith("attack:"))).toEqual([
    "hold",
    "improvise",
    "skip",
  ]);
});

test("g3.wait: a foe whom it stuns loses the attack", () => {
  const fight = waiting(dealing(6)).act("Bran", SWING).answer("Asha", "step-in");
  fight
    .dice(...rolls(10, 10))
    .act("Asha", "attack:Rod")
    .answer("Bran", "none");
  expect(fight.rolls({ rule: "g3.roll", by: "Bran" })).toEqual([]);
});

test("g3.wait: it may be declined, and lapses at the waiter's next turn", () => {
  const fight = waiting()
    .dice(...rolls(15))
    .act("Bran", SWING)
    .answer("Asha", "wait");
  expect(fight.story()).toContain("Asha's held action goes unused.");
  expect(fight.offered("Asha")).toContain("all-out-attack");
});

test("g3.wait: a foe who closes in with a longer weapon strikes first, and the waiter next", () => {
  const fight = waiting({}, { weapons: [PIKE], at: [5, 2, 3] })
    .dice(...rolls(15))
    .act("Bran", "attack:Pike");
  expect(fight.rolls({ rule: "g3.roll" })).toHaveLength(1);
  expect([fight.round, fight.prompt("Asha").title]).toEqual([1, "Asha steps in"]);
});

test("g3.wait: the longer weapon counts for nothing once it has closed", () => {
  expect(waiting({}, { weapons: [PIKE] }).act("Bran", "attack:Pike").waiting).toEqual([
    "Asha: window",
  ]);
});

test("g3.wait: off the map, a foe closes in until the two have traded a blow", () => {
  const fight = duel({}, { weapons: [PIKE] })
    .act("Asha", "hold")
    .dice(...rolls(15, 15));
  expect(fight.act("Bran", "attack:Pike").waiting).toEqual(["Asha: action"]);
  fight.act("Asha", SWING).act("Asha", "hold");
  expect(fight.act("Bran", "attack:Pike").waiting).toEqual(["Asha: window"]);
});

test("g3.wait: a foe who only moves into reach is open to it, and one who stays away is not", () => {
  const moveTo = (q) =>
    waiting({}, { at: [7, 2, 3] }).act("Bran", "move", { move: { to: { q, r: 2 } } });
  expect(moveTo(2).waiting).toEqual(["Asha: window"]);
  expect(moveTo(5).round).toBe(2);
});

test("g3.wait: a foe who runs past is struck on the way, and runs on", () => {
  const path = [3, 2, 1, 0, -1].map((q) => ({ q, r: 3 }));
  const fight = waiting({}, { at: [5, 3, 3] }).act("Bran", "move", { move: { path } });
  expect(fight.combatant("Bran").position).toMatchObject({ q: 1, r: 3 });
  fight
    .answer("Asha", "step-in")
    .dice(...rolls(15))
    .act("Asha", SWING);
  expect(fight.combatant("Bran").position).toMatchObject({ q: -1, r: 3 });
});

test("g3.wait: an archer may shoot a foe who acts anywhere in sight", () => {
  expect(waiting(archer(), { at: [20, 2] }).act("Bran", "kneel").waiting).toEqual(["Asha: window"]);
});

test("g3.wait: a foe who goes all out has no defence against it", () => {
  const fight = waiting().act("Bran", "all-out-attack").answer("Asha", "step-in");
  fight.dice(...rolls(10), 1, ...rolls(10)).act("Asha", SWING);
  expect(fight.pool("Bran", "hits")).toBe(7);
});

test("g3.wait: a stun ends it", () => {
  const fight = give(waiting(), "Asha", "stunned");
  expect(fight.view().holds).toEqual([]);
});

test("g3.wait: it is not offered when the only step into reach is barred", () => {
  const cast = [member("Cole", "North", { move: 1, at: [3, 2] })];
  const attackOnCole = (at) =>
    duel({ at }, { at: [4, 2, 3] }, { cast })
      .act("Asha", "hold")
      .dice(...rolls(15))
      .act("Bran", SWING, { target: "Cole" }).waiting;
  expect(attackOnCole([2, 2])).toEqual(["Cole: action"]);
  expect(attackOnCole([2, 1])).toEqual(["Asha: window"]);
});

test("g3.wait: making its attack is not a new turn, and brings no parry back", () => {
  const cast = [member("Cole", "South", { move: 1 })];
  const fight = duel({}, {}, { cast }).act("Asha", "hold");
  fight.dice(...rolls(10, 4)).act("Bran", SWING);
  fight.answer("Asha", "wait").answer("Asha", "parry");
  fight.act("Cole", SWING).answer("Asha", "step-in");
  fight.dice(...rolls(15, 10)).act("Asha", SWING);
  expect(fight.refusal("Asha", "parry")).toBe("No parry left until your next turn");
});
