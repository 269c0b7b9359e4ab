import { expect, test } from "vitest";
import { BOW, BROADSWORD, CHAINMAIL, MEDIUM_SHIELD } from "./armoury.ts";
import { archer, dealing, duel, give, land, rolls, SWING } from "./testing/duel.ts";

function chosen(fight) {
  const before = fight.events.length;
  fight.gm({ type: "autoplay" });
  return fight.events.slice(before).find(({ type }) => type === "prompt.answered").answer.option;
}

test("the automatic player attacks a weak defence, and feints at a strong one", () => {
  expect(chosen(duel())).toMatch(/^attack:Broadsword/);
  expect(chosen(duel({}, { armour: CHAINMAIL, shield: MEDIUM_SHIELD }))).toBe("feint");
});

test("the automatic player goes all out when no foe can make it pay", () => {
  expect(chosen(give(duel(), "Bran", "stunned"))).toBe("all-out-attack");
});

test("the automatic player aims a long shot, and takes a short one", () => {
  expect(chosen(duel(archer({ at: [0, 0] }), { at: [12, 0] }))).toBe("aim:Bow");
  expect(chosen(duel(archer({ at: [0, 0] }), { at: [3, 0] }))).toBe("attack:Bow");
});

test("the automatic player draws a sword when its bow is empty and a foe is on it", () => {
  const fight = duel(archer({ weapons: [BOW, BROADSWORD], at: [0, 0] }), { at: [2, 0] });
  fight
    .dice(...rolls(15))
    .act("Asha", "attack:Bow")
    .act("Bran", "skip");
  expect(chosen(fight)).toBe("ready:Broadsword");
});

test("the automatic player retreats", () => {
  expect(
    chosen(
      duel()
        .dice(...rolls(10))
        .act("Asha", SWING),
    ),
  ).toBe("parry+retreat");
});

test("the automatic player Waits for a foe who is about to arrive, and then strikes first", () => {
  const fight = duel({ at: [0, 0] }, { at: [6, 0, 3] });
  expect([1, 2, 3].map(() => chosen(fight))).toEqual(["hold", "wild-swing", "step-in"]);
  expect(chosen(fight)).toMatch(/^attack:/);
});

test.for([
  [3, "hold"],
  [4, "all-out-defence"],
])("under shock of %i, the automatic player meets a foe's approach with %s", ([hits, option]) => {
  const fight = land(duel({ ...dealing(hits), at: [0, 0] }, { hitPoints: 30, at: [1, 0, 3] }));
  fight.gm({ type: "place", combatant: "Asha", position: { q: 6, r: 0, facing: 3 } });
  expect(chosen(fight)).toBe(option);
});
