import { expect, test } from "vitest";
import {
  asha,
  begin,
  bow,
  bran,
  cole,
  dagger,
  dara,
  evadingAmong,
  FAR,
  OFF_MAP,
  PROPOSED,
  put,
  sword,
} from "./testing/fighters.ts";

const mayParry = (cast, roll, options, option = "melee", inputs = {}) =>
  evadingAmong(cast, options)
    .dice(roll)
    .act("Bran", option, inputs)
    .waiting.includes("Asha: parry");

/** Rank 4 is missed widely by rank 5. */
const missed = (options, attacker = bran()) =>
  evadingAmong([asha({ weapons: [sword(4)] }), attacker], options)
    .dice(95)
    .act("Bran", "melee");

test("dq.parry-when: chance 80 against AG 15 and rank 5 allows one from 65, or as proposed from 45", () => {
  const duel = [asha(), bran()];
  expect([64, 65].map((roll) => mayParry(duel, roll))).toEqual([false, true]);
  expect([44, 45].map((roll) => mayParry(duel, roll, PROPOSED))).toEqual([false, true]);
});

test("dq.parry-when: only an evader parries", () => {
  const fight = begin([asha(), bran()]).act("Asha", "pass").dice(99).act("Bran", "melee");
  expect(fight.waiting).toEqual(["Asha: action"]);
});

test.each([{}, PROPOSED])(
  "dq.parry-when: it takes a ranked weapon or Unarmed, with %o",
  (options) => {
    const armed = (sheet) => mayParry([asha(sheet), bran()], 99, options);
    expect(armed({ weapons: [sword(undefined)] })).toBe(false);
    expect(armed({ weapons: [sword(0)] })).toBe(true);
    expect(armed({ weapons: [] })).toBe(false);
    expect(armed({ weapons: [sword(undefined)], unarmed: 5 })).toBe(false);
    expect(armed({ weapons: [], unarmed: 0 })).toBe(true);
  },
);

test.each([{}, PROPOSED])("dq.parry-when: not from behind, nor an arrow, with %o", (options) => {
  const behind = bran({ weapons: [sword(0)] }, { at: [4, 4, 0] });
  expect(mayParry([asha(), behind], 99, options)).toBe(false);
  expect(mayParry([asha(), bran({ weapons: [bow] }, FAR)], 99, options, "fire")).toBe(false);
});

test("dq.parry-when: in 2014, not an arrow from the next hex either", () => {
  const cast = [asha({}, OFF_MAP), bran({ weapons: [{ ...bow, rank: 0 }] }, OFF_MAP)];
  const parries = (options) => mayParry(cast, 99, options, "fire", { distance: 1 });
  expect([parries({}), parries(PROPOSED)]).toEqual([false, true]);
});

test("dq.parry-when: as proposed, the weapon must suit the range", () => {
  const cast = [asha({ weapons: [{ ...dagger, melee: false }] }), bran()];
  expect([mayParry(cast, 99), mayParry(cast, 99, PROPOSED)]).toEqual([true, false]);
});

test("dq.parry-when: off the map, it goes by where the attack is said to come from", () => {
  const cast = [asha({}, OFF_MAP), bran({ weapons: [sword(0)] }, OFF_MAP)];
  expect(mayParry(cast, 99)).toBe(true);
  expect(mayParry(cast, 99, {}, "melee", { arc: "side" })).toBe(false);
});

test("dq.parry-when: the evader may decline", () => {
  const fight = missed().answer("Asha", "decline");
  expect([fight.rolls({ rule: "dq.parry" }), fight.round]).toEqual([[], 2]);
});

test("dq.parry: rank 4 against rank 5 may Disarm on 5 to 8, and Riposte on 9", () => {
  const offeredOn = (die) => missed().dice(die).answer("Asha", "parry").offered("Asha");
  expect(offeredOn(5)).toEqual(["disarm", "decline"]);
  expect(offeredOn(8)).toEqual(["disarm", "decline"]);
  expect(offeredOn(9)).toEqual(["both", "riposte", "disarm", "decline"]);
  expect(
    missed()
      .option("Asha", "parry")
      .forecast.map(({ chance }) => chance),
  ).toEqual([0.6, 0.2]);
});

test("dq.parry: on 4 the evader goes on evading, but its next action must be a Pass", () => {
  const fight = missed().dice(4).answer("Asha", "parry");
  expect(fight.conditionsOf("Asha")).toContain("evading");
  expect(fight.refusal("Asha", "evade")).toMatch(/Pass first/);
  expect(fight.prompt("Asha").default).toBe("pass");
  expect(fight.act("Asha", "pass").act("Bran", "pass").offered("Asha")).toContain("melee");
});

test("dq.parry: one who owes a Pass cannot Evade early", () => {
  expect(missed(PROPOSED).dice(4).answer("Asha", "parry").waiting).toEqual(["Bran: early-evade"]);
});

test("dq.parry: a stun cancels the Pass", () => {
  const fight = put(missed().dice(4).answer("Asha", "parry"), "Asha", "stunned");
  expect(fight.conditionsOf("Asha")).not.toContain("owes-pass");
});

test("dq.parry: an unranked attacker counts as rank 0", () => {
  const fight = missed({}, bran({ weapons: [sword(undefined)] }));
  expect(fight.dice(4).answer("Asha", "parry").offered("Asha")).toContain("both");
});

test("dq.disarm: from a Parry there is no strike roll", () => {
  const fight = missed().dice(5).answer("Asha", "parry").dice(21).answer("Asha", "disarm");
  expect(fight.rolls({ rule: "dq.strike", by: "Asha" })).toEqual([]);
  expect(fight.pool("Bran", "en")).toBe(14);
  expect(fight.conditionsOf("Bran")).toContain("dropped");
});

test("dq.riposte: three wide misses bring three Ripostes, with no action used and the Evade kept", () => {
  const fight = evadingAmong([asha(), bran(), cole(), dara()]);
  for (const name of ["Bran", "Cole", "Dara"]) {
    fight.dice(65).act(name, "melee").dice(8).answer("Asha", "parry");
    fight.dice(1, 50, 1).answer("Asha", "both");
    expect([fight.pool(name, "en"), fight.pool(name, "ft")]).toEqual([14, 15]);
  }
  expect(fight.rolls({ rule: "dq.strike", by: "Asha" })).toHaveLength(3);
  expect(fight.conditionsOf("Asha")).toContain("evading");
  expect([fight.round, fight.active]).toEqual([2, "Asha"]);
});

test("dq.riposte: it cannot be parried, even by an evader whom it misses widely", () => {
  const fight = put(missed().dice(9).answer("Asha", "parry"), "Bran", "evading");
  expect(fight.dice(99).answer("Asha", "riposte").waiting).toEqual(["Asha: action"]);
});

test("dq.riposte: it is still pending after a restart, under the attack and the Parry", () => {
  const fight = missed().dice(9).answer("Asha", "parry").restart();
  expect(fight.view().stack).toEqual(["Bran: Melee: Sword → Asha", "Asha: Parry → Bran"]);
  expect(fight.dice(50, 1).answer("Asha", "riposte").pool("Bran", "ft")).toBe(15);
});

test("dq.riposte: there is none against an attacker whom the Disarm fells", () => {
  const fight = missed().dice(9).answer("Asha", "parry").set("Bran", "en", 1);
  expect(fight.answer("Asha", "both").rolls({ rule: "dq.strike", by: "Asha" })).toEqual([]);
});

test("dq.parry: standing orders parry and riposte unasked, unless outranked by 3", () => {
  const ripostesAt = (rank, warrior?) => {
    const fight = evadingAmong([asha({ weapons: [sword(rank)], warrior }), bran()], {
      damageBonus: true,
    });
    fight.gm({ type: "orders", combatants: ["Asha"], orders: { parry: "best", counter: "best" } });
    fight.dice(99, 10, 1).act("Bran", "melee");
    return [fight.rolls({ rule: "dq.parry" }), fight.rolls({ rule: "dq.strike", by: "Asha" })];
  };
  expect(ripostesAt(3).map(({ length }) => length)).toEqual([1, 1]);
  expect(ripostesAt(2)).toEqual([[], []]);
  expect(ripostesAt(2, 4)[0], "a Warrior's bonus counts").toHaveLength(1);
});
