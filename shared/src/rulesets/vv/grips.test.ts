import { expect, test } from "vitest";
import {
  asha,
  ATTACK,
  BLAST,
  bran,
  brawl,
  cole,
  columnOf,
  duel,
  faceOff,
  give,
  HIT,
  MISS,
  needs,
  nextTurn,
  SPARED,
} from "./testing/brawl.ts";

const STRONG = { capacity: 1200 };
const AWAY = { move: { to: { q: 12, r: 4 } } };

/** Asha has Bran, and it is his phase. */
function gripped(fight, inputs) {
  return fight.dice(...(inputs?.part ? [HIT, HIT] : [HIT])).act("Asha", "grab", inputs);
}

function isHeld(fight, name = "Bran") {
  return fight.conditionsOf(name).includes("held");
}

/** Asha has swung at Bran, and it is his phase. */
function locked(hero, villain) {
  return faceOff(hero, villain).dice(MISS).act("Asha", ATTACK);
}

test("vv.grab: one roll takes hold of the body, and does no damage", () => {
  const fight = gripped(duel());
  expect(fight.condition("Asha", "gripping")).toMatchObject({
    victim: fight.id("Bran"),
    part: "body",
  });
  expect([needs(fight), fight.pool("Bran", "hit-points")]).toEqual([[10], 50]);
  expect(isHeld(duel().dice(11).act("Asha", "grab"))).toBe(false);
});

test("vv.grab: a named part takes two rolls", () => {
  const grab = (second) =>
    isHeld(duel().dice(HIT, second).act("Asha", "grab", { part: "left arm" }));
  expect([grab(10), grab(11)]).toEqual([true, false]);
});

test("vv.grab: neither walks away from a grip, however long ago it was taken", () => {
  const fight = nextTurn(nextTurn(gripped(faceOff())));
  expect(fight.refusal("Asha", "move", { move: { to: { q: 5, r: 4 } } })).toMatch(
    /In melee with Bran/,
  );
  expect(fight.act("Asha", "pass").refusal("Bran", "move", AWAY)).toMatch(/In melee with Asha/);
});

test("vv.grab: it needs a hand", () => {
  expect(give(duel(), "Asha", "left-hand", "right-arm").refusal("Asha", "grab")).toBe(
    "No hand can grip",
  );
});

test("vv.squeeze: with a grip, an action does full HTH damage with no roll and no knockback", () => {
  expect(duel().offered("Asha")).not.toContain("squeeze");
  const fight = gripped(faceOff({ hth: "12" }, {}, { initiative: [20, 1] }));
  fight.dice(SPARED).act("Asha", "squeeze");
  expect([fight.pool("Bran", "hit-points"), fight.pool("Asha", "power")]).toEqual([38, 38]);
  expect([needs(fight).length, columnOf(fight, "Bran"), isHeld(fight)]).toEqual([1, 11, true]);
});

test("vv.grab-squeeze: two rolls take hold and do HTH damage", () => {
  const outcome = (second) => {
    const fight = duel({ hth: "12" }).dice(HIT, second, SPARED).act("Asha", "grab-squeeze");
    return [isHeld(fight), fight.pool("Bran", "hit-points")];
  };
  expect([outcome(10), outcome(11)]).toEqual([
    [true, 38],
    [false, 50],
  ]);
});

function choked() {
  const cast = [asha({}, [10, 4]), bran({ endurance: 3 }, [11, 4, 3]), cole({}, [20, 4])];
  const fight = gripped(brawl(cast), { target: "Bran", part: "throat" });
  expect(nextTurn(fight, [4, 3, 2]).conditionsOf("Bran")).not.toContain("unconscious");
  return nextTurn(fight);
}

test("vv.choke: Endurance 3 passes out after two turns, and can wake only once let go", () => {
  const fight = nextTurn(choked());
  expect(fight.conditionsOf("Bran")).toContain("unconscious");
  expect(fight.rolls({ rule: "vv.between-turns" })).toEqual([]);
  fight.gm({ type: "anytime", combatant: "Asha", option: "let-go" });
  expect(nextTurn(fight, [3]).conditionsOf("Bran")).toEqual(["prone"]);
});

test("vv.choke: past Endurance turns it is a ruling", () => {
  const ruled = (ruling) =>
    nextTurn(choked()).act("Asha", "pass").act("Cole", "pass").rule(ruling).conditionsOf("Bran");
  expect(ruled()).toContain("unconscious");
  expect(ruled("dead")).toContain("dead");
});

test("vv.break-grip: the holder may let go at any moment", () => {
  expect(isHeld(gripped(duel()).gm({ type: "anytime", combatant: "Asha", option: "let-go" }))).toBe(
    false,
  );
});

test("vv.break-grip: it ends when the holder is knocked back or out, and not by a lesser hit", () => {
  const after = (hth, ...dice) =>
    isHeld(
      gripped(duel({}, { hth }))
        .dice(19, ...dice)
        .act("Bran", ATTACK),
    );
  expect([after("4", SPARED), after("5", SPARED, 1), after("4", 1)]).toEqual([true, false, false]);
});

test("vv.break-grip: the victim hits the holder on anything but a 20, or by option with no roll", () => {
  const nimble = { agility: 40 };
  expect(needs(gripped(duel(nimble)).dice(MISS).act("Bran", ATTACK))).toEqual([10, 19]);
  const fight = gripped(duel(nimble, {}, { options: { hitHolder: "automatic" } }));
  fight.dice(SPARED).act("Bran", ATTACK);
  expect([needs(fight), fight.pool("Asha", "hit-points")]).toEqual([[10], 46]);
});

test("vv.break-grip: held from behind or by the weapon arm, they roll as usual", () => {
  const needed = (inputs, villain) =>
    gripped(duel({}, { power: 9, ...villain }), inputs).preview("Bran", ATTACK).forecast[0].number;
  expect(
    [{ arc: "rear" }, { part: "right arm" }, { part: "left arm" }].map((inputs) => needed(inputs)),
  ).toEqual([10, 10, 19]);
  const leftHanded = {
    attacks: [{ ...BLAST, item: "Wand" }],
    items: [{ name: "Wand", carried: "left" }],
  };
  expect(needed({ part: "left arm" }, leftHanded)).toBe(10);
});

test("vv.break-grip: wrestling needs the higher HTH roll, and hurts nobody", () => {
  const wrestled = (roll) =>
    gripped(duel({}, { hth: "1d6" }))
      .dice(roll)
      .act("Bran", "wrestle");
  expect([isHeld(wrestled(4)), isHeld(wrestled(5))]).toEqual([true, false]);
  expect(["Asha", "Bran"].map((name) => wrestled(5).pool(name, "hit-points"))).toEqual([50, 50]);
});

test("vv.break-grip: one who is down can stand up and wrestle in one phase", () => {
  const fight = give(gripped(duel()), "Bran", "prone").act("Bran", "wrestle");
  expect(fight.conditionsOf("Bran")).not.toContain("prone");
});

/** Bran has Asha, Cole has swung at her, and it is her phase. */
function beset(hero, second) {
  const cast = [
    bran({}, [11, 4, 3]),
    cole(second, [9, 4, 0]),
    asha({ power: 9, ...hero }, [10, 4, 0]),
  ];
  return brawl(cast).dice(HIT, MISS).act("Bran", "grab").act("Cole", ATTACK);
}

test("vv.shrug: capacity 1,200 throws two of 200 lb 3 inches each, unhurt, grip and all", () => {
  const fight = beset(STRONG).dice(1, 1).act("Asha", "shrug");
  expect([columnOf(fight, "Bran"), columnOf(fight, "Cole")]).toEqual([14, 6]);
  expect([isHeld(fight, "Asha"), fight.pool("Bran", "hit-points")]).toEqual([false, 50]);
});

test("vv.shrug: it is refused against an equal, against too much weight, and out of melee", () => {
  expect(beset(STRONG, STRONG).refusal("Asha", "shrug")).toMatch(/Not strong enough/);
  expect(beset(STRONG, { weight: 1001 }).refusal("Asha", "shrug")).toMatch(/Not strong enough/);
  expect(beset(STRONG, { weight: 1000 }).refusal("Asha", "shrug")).toBeUndefined();
  expect(duel(STRONG).refusal("Asha", "shrug")).toBe("Not in melee");
});

test("vv.shrug: an opponent counts even if only the shrugger has attacked", () => {
  const fight = nextTurn(locked(STRONG)).dice(1).act("Asha", "shrug");
  expect(columnOf(fight, "Bran")).toBe(17);
});

test("vv.throw: it takes the turn's move and no action, and sends them capacity over weight", () => {
  const fight = nextTurn(gripped(faceOff(STRONG)))
    .dice(1)
    .act("Asha", "throw");
  expect([columnOf(fight, "Bran"), isHeld(fight), fight.pool("Bran", "hit-points")]).toEqual([
    17,
    false,
    50,
  ]);
  expect(fight.restart().option("Asha", "move").inputs[0].max).toBe(0);
  expect(fight.act("Asha", "evade").conditionsOf("Asha")).toContain("evading");
  expect(fight.pool("Asha", "power")).toBe(40);
});

test("vv.throw: it is refused while they hold the thrower", () => {
  const fight = gripped(duel(STRONG)).dice(HIT, 4, 3).act("Bran", "grab");
  expect(fight.refusal("Asha", "throw")).toBe("Bran's grip on you must be broken first");
});

test("vv.throw: a saved action can take hold of the thrower first", () => {
  const fight = gripped(faceOff(STRONG, {}, { initiative: [20, 10] })).act("Bran", "hold");
  fight.act("Asha", "throw").answer("Bran", "step-in").dice(HIT).act("Bran", "grab");
  expect([columnOf(fight, "Bran"), isHeld(fight)]).toEqual([11, true]);
});

test("vv.leave: a melee attack keeps its target there, until the attacker does something else", () => {
  const fight = locked();
  expect(fight.refusal("Bran", "move", AWAY)).toBe("In melee with Asha, and not free to move away");
  expect(fight.refusal("Bran", "move", { move: { to: { q: 9, r: 3 } } })).toBeUndefined();
  expect(nextTurn(fight).act("Asha", "evade").refusal("Bran", "move", AWAY)).toBeUndefined();
});

test("vv.leave: it keeps the attacker there too, and holds off the map", () => {
  const fight = nextTurn(duel().dice(MISS).act("Asha", ATTACK));
  expect(fight.refusal("Asha", "move", { move: { distance: 3 } })).toMatch(/In melee with Bran/);
  expect(fight.refusal("Asha", "move", { move: { distance: 3 }, turned: true })).toBeUndefined();
});

test("vv.leave: one may go where the opponent cannot follow, or unseen", () => {
  const free = (hero, villain) => !locked(hero, villain).refusal("Bran", "move", AWAY);
  expect([free({}, { flight: true }), free({ flight: true }, { flight: true })]).toEqual([
    true,
    false,
  ]);
  expect([
    free({}, { invisible: true }),
    free({ seesInvisible: true }, { invisible: true }),
  ]).toEqual([true, false]);
});

test("vv.leave: an opponent with a grip is carried along", () => {
  const fight = gripped(faceOff({}, { flight: true })).act("Bran", "move", AWAY);
  expect([columnOf(fight, "Asha"), columnOf(fight, "Bran"), isHeld(fight)]).toEqual([13, 14, true]);
});

test("vv.leave: both may agree, and asking uses neither move nor action", () => {
  const asked = (answer) => locked().act("Bran", "part").answer("Asha", answer);
  expect(columnOf(asked("agree").act("Bran", "move", AWAY), "Bran")).toBe(14);
  expect(asked().refusal("Bran", "move", AWAY)).toMatch(/In melee/);
  expect(asked().offered("Bran")).toContain(ATTACK);
  expect(asked().offered("Bran")).not.toContain("part");
});

test("vv.leave: knockback of two inches breaks a melee, and of one does not", () => {
  const refusal = (hth) =>
    faceOff({ hth }).dice(HIT, SPARED, 1).act("Asha", ATTACK).refusal("Bran", "move", AWAY);
  expect(refusal("5")).toMatch(/In melee/);
  expect(refusal("6")).toBeUndefined();
});

test("vv.leave: one may walk away from an opponent who has turned aside", () => {
  const fight = locked().gm({
    type: "place",
    combatant: "Asha",
    position: { q: 8, r: 4, facing: 2 },
  });
  expect(fight.refusal("Bran", "move", AWAY)).toBeUndefined();
});
