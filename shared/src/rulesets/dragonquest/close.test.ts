import { describe, expect, test } from "vitest";
import { asha, begin, bran, cole, dagger, EAST, needs, OFF_MAP, put } from "./testing/fighters.ts";

const SAME_HEX = { at: [5, 4, EAST] };

describe.each([
  ["on a map", {}],
  ["off the map", OFF_MAP],
])("%s", (_where, placing) => {
  /** Engaged, in the second pulse. Asha has a dagger, and Bran a sword of rank 5. */
  const engaged = (sheet) =>
    begin([asha({ weapons: [dagger], ...sheet }, placing), bran({}, placing)])
      .dice(90)
      .act("Asha", "melee")
      .act("Bran", "pass");

  test("dq.close: a d10 at or under the weapon's rank repulses", () => {
    const fight = engaged().dice(5).act("Asha", "close");
    expect(fight.conditionsOf("Asha")).not.toContain("close");
    expect(fight.offered("Bran")).toContain("melee");
  });

  test("dq.close: else the two are in Close, a sword is dropped, and the Grapple adds PS", () => {
    const fight = engaged({ ps: 19 }).dice(6, 52, 3).act("Asha", "close");
    expect(fight.pool("Bran", "ft")).toBe(17);
    expect(fight.conditionsOf("Bran")).toEqual(expect.arrayContaining(["close", "dropped"]));
    expect(fight.conditionsOf("Asha")).not.toContain("dropped");
    expect(fight.offered("Bran")).toEqual(["grapple", "withdraw", "pass", "improvise", "skip"]);
    expect(needs(fight, "Bran", "grapple")).toBe(30 - 4 - 15);
  });

  test("dq.close: Withdraw takes 10 on d10 and any surplus of PS", () => {
    const fight = engaged({ ps: 19 }).dice(6, 90).act("Asha", "close");
    expect(fight.option("Bran", "withdraw").forecast[0].chance).toBe(0.1);
    fight.dice(9).act("Bran", "withdraw").dice(6).act("Asha", "withdraw");
    expect([...fight.conditionsOf("Asha"), ...fight.conditionsOf("Bran")]).not.toContain("close");
    expect(fight.offered("Bran")).toEqual(expect.arrayContaining(["melee", "ready:1"]));
  });
});

test("dq.close: nobody is repulsed from outside the target's zone", () => {
  const fight = begin([asha(), bran({}, { at: [6, 4, EAST] })])
    .dice(90)
    .act("Asha", "close");
  expect(fight.rolls({ rule: "dq.close" })).toEqual([]);
  expect(fight.conditionsOf("Asha")).toEqual(expect.arrayContaining(["close", "dropped"]));
});

test("dq.close: a friend's PS counts toward breaking free", () => {
  const fight = begin([
    asha({ ps: 10 }),
    bran({}, SAME_HEX),
    cole({ ps: 8 }, { ...SAME_HEX, side: "North" }),
  ]);
  expect(fight.option("Asha", "withdraw").forecast[0].chance).toBe(0.4);
});

test("dq.engaged: those in Close count as prone, and have no zone", () => {
  const fight = begin([asha(), bran({}, SAME_HEX), cole({ pc: 50 })]);
  expect(needs(fight, "Cole", "melee")).toBe(85);
  expect(fight.view().combatants.map(({ zone }) => zone?.length)).toEqual([
    undefined,
    undefined,
    3,
  ]);
});

test("dq.modifiers: in Close, for stun and fatigue", () => {
  const after = (edit) =>
    needs(edit(begin([asha({ weapons: [dagger] }), bran({}, SAME_HEX)])), "Asha", "grapple") - 48;
  expect(after((fight) => put(fight, "Bran", "stunned"))).toBe(20 + 15);
  expect(after((fight) => fight.set("Bran", "ft", 0))).toBe(20);
  expect(after((fight) => fight.set("Asha", "ft", 0))).toBe(-20);
});
