import { expect, test } from "vitest";
import {
  attack,
  begin,
  declare,
  diceRolled,
  GUN,
  KNIFE,
  nextTurn,
  poolFor,
  roll,
  split,
  SWORD,
} from "./testing/cast.ts";

const WEST = 3;

test.each([
  ["punch", 6, 3, "bashing"],
  ["kick", 7, 4, "bashing"],
  ["claws", 6, 4, "aggravated"],
  ["weapon:0", 6, 5, "lethal"],
])("st.attack: %s is at difficulty %i, for %i dice of %s", (option, difficulty, dice, harm) => {
  const fight = attack({ sheet: { strength: 3, claws: true, weapons: [SWORD] } }, {}, option);
  expect(poolFor(fight, "Asha", option)).toEqual({ dice: 6, difficulty });
  fight
    .act("Asha", option)
    .dice(...roll(6, 1), ...roll(dice, 1), 2, 2)
    .answer("Bran", "none");
  expect([diceRolled(fight, "st.damage"), fight.pool("Bran", harm)]).toEqual([[dice], 1]);
});

test("st.attack: bare hands reach 1 yard, and a weapon 2", () => {
  const fight = begin([{}, { sheet: { weapons: [KNIFE] } }]);
  expect(fight.refusal("Bran", "punch", { distance: 2 })).toBe("Out of reach: 2 yards away");
  expect(fight.refusal("Bran", "weapon:0", { distance: 2 })).toBeUndefined();
  expect(fight.refusal("Bran", "weapon:0", { distance: 3 })).toMatch(/Out of reach/);
});

test.each([
  [WEST, 6],
  [2, 6],
  [1, 7],
  [5, 7],
  [0, 8],
])("st.flank: from the west, on a foe with facing %i, a pool of 6 is %i", (facing, dice) => {
  const fight = attack({ at: [4, 4] }, { at: [5, 4, facing] }, "punch");
  expect(poolFor(fight, "Asha", "punch").dice).toBe(dice);
});

test("st.flank: with no map, the attacker says where from", () => {
  const fight = attack({}, {}, { option: "punch", inputs: { arc: "rear" } });
  expect(poolFor(fight, "Asha", "punch").dice).toBe(8);
});

test("st.length: only the shorter weapon loses a die", () => {
  const fight = begin([
    { sheet: { weapons: [SWORD] } },
    { sheet: { weapons: [KNIFE, SWORD, GUN] } },
  ]);
  const dice = ["punch", "weapon:0", "weapon:1", "weapon:2"].map(
    (id) => poolFor(fight, "Bran", id).dice,
  );
  expect(dice).toEqual([5, 5, 6, 6]);
});

test("st.move: Dexterity 3 walks 7, jogs 15 and runs 29", () => {
  const fight = attack({}, {}, "move");
  expect(fight.view().combatants[0].numbers.derived.at(-1).value).toBe("7, 15, 29 yards");
  expect(fight.refusal("Asha", "move", { move: { distance: 30 } })).toMatch(/at most 29/);
  expect(fight.act("Asha", "move", { move: { distance: 15 } }).story()).toContain(
    "Asha jogs 15 yards.",
  );
});

test("st.move: 14 yards and then an attack cost nothing, and 15 are too many", () => {
  const fight = attack({ at: [0, 0] }, { at: [15, 0, WEST] }, "punch");
  expect(poolFor(fight, "Asha", "punch").dice).toBe(6);
  expect(fight.act("Asha", "punch").combatant("Asha").position).toMatchObject({ q: 14, r: 0 });
  expect(begin([{ at: [0, 0] }, { at: [16, 0] }]).refusal("Bran", "punch")).toMatch(/Out of reach/);
});

test("st.move: firing while crossing 3 yards costs 3 dice", () => {
  const fight = attack({ sheet: { weapons: [GUN] } }, {}, "weapon:0");
  const crossing = { move: { distance: 3 }, during: true };
  expect(poolFor(fight, "Asha", "weapon:0", crossing)).toEqual({ dice: 3, difficulty: 7 });
});

test("st.move: one who moves during a blow strikes and gets away", () => {
  const fight = attack({ at: [5, 0] }, { at: [6, 0, WEST] }, "punch");
  fight.act("Asha", "punch", { move: { to: { q: 3, r: 0 } }, during: true });
  fight.dice(...roll(4, 0)).answer("Bran", "none");
  expect([diceRolled(fight, "st.attack"), fight.combatant("Asha").position.q]).toEqual([[4], 3]);
});

test("st.move: the free half run is for the whole turn", () => {
  const fight = attack({}, {}, split("move", "punch"));
  fight.act("Asha", "move", { move: { distance: 12 } }).act("Bran", "move");
  expect(fight.refusal("Asha", "punch", { move: { distance: 3 } })).toMatch(/Only 2 more yards/);
});

test("st.weapons: a thrown knife lies at its target, and fetching it is an action", () => {
  const knife = { name: "Dart", ability: "athletics", range: 6 };
  const fight = attack(
    { at: [0, 0], sheet: { athletics: 1, weapons: [knife] } },
    { at: [5, 0, WEST] },
    "weapon:0",
  );
  fight
    .act("Asha", "weapon:0")
    .dice(...roll(4, 0))
    .answer("Bran", "none");
  expect(diceRolled(fight, "st.attack")).toEqual([4]);

  nextTurn(fight).answer("Bran", "move");
  expect(fight.refusal("Asha", "weapon:0")).toBe("The Dart is on the ground");
  declare(fight, { Asha: "pick-up:0" }).act("Asha", "pick-up:0");
  expect(fight.combatant("Asha").position.q).toBe(4);
  expect(fight.conditionsOf("Asha")).not.toContain("dropped");
});
