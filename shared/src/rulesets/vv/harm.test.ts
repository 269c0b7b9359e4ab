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
  HIT,
  SPARED,
  SWORD,
} from "./testing/brawl.ts";

const FIELD = { field: { dice: "1d12" } };

function pools(fight, name) {
  return [fight.pool(name, "hit-points"), fight.pool(name, "power")];
}

function shotAt(attack, field) {
  const fight = duel(
    { attacks: [{ name: "Dart", kind: "projectile", damage: "4", ...attack }] },
    FIELD,
  );
  return fight
    .act("Asha", ATTACK)
    .dice(HIT, ...field, SPARED)
    .answer("Bran", "wait");
}

test("vv.field: its roll comes off a projectile's damage", () => {
  expect(shotAt({}, [3]).pool("Bran", "hit-points")).toBe(49);
  expect(shotAt({}, [4]).pool("Bran", "hit-points")).toBe(50);
});

test("vv.field: a projectile that is stopped is destroyed only if its structure runs out", () => {
  expect(shotAt({ shotStructure: 5 }, [4]).story()).toContain(
    "Bran's Damage Field repels the shot.",
  );
  expect(shotAt({ shotStructure: 5 }, [5]).story()).toContain(
    "Bran's Damage Field destroys the shot.",
  );
  expect([9, 12].map((roll) => shotAt({ thrown: true }, [roll]).pool("Asha", "item:Dart"))).toEqual(
    [1, 0],
  );
});

test("vv.field: it does nothing against energy", () => {
  const fight = shotAt({ kind: "energy" }, []);
  expect([fight.rolls({ rule: "vv.field" }), fight.pool("Bran", "hit-points")]).toEqual([[], 46]);
});

test("vv.field: a melee weapon takes its roll, and does no damage if that destroys it", () => {
  const swing = (roll) => {
    const fight = duel({ attacks: [SWORD] }, FIELD)
      .dice(HIT, roll, SPARED)
      .act("Asha", ATTACK);
    return [fight.pool("Asha", "item:Sword"), fight.pool("Bran", "hit-points")];
  };
  expect([swing(9), swing(10)]).toEqual([
    [1, 46],
    [0, 50],
  ]);
});

test("vv.field: an unarmed attacker is hurt first, and the attack ends if they are knocked out", () => {
  const punch = (knockout) => {
    const fight = duel({ protection: [{ type: "Energy", points: 2 }] }, FIELD);
    fight.dice(HIT, 8, knockout, SPARED).act("Asha", ATTACK);
    return ["Asha", "Bran"].map((name) => fight.pool(name, "hit-points"));
  };
  expect([punch(7), punch(6)]).toEqual([
    [44, 46],
    [44, 50],
  ]);
});

test("vv.field: it is a payload on its owner's punch, and not on their sword", () => {
  const left = (attacks, villain) =>
    duel({ ...FIELD, attacks }, { weight: 1000, ...villain })
      .dice(HIT, 9, 9)
      .act("Asha", ATTACK)
      .pool("Bran", "hit-points");
  expect([left([{}]), left([SWORD]), left([{}], { protection: [{ points: 4 }] })]).toEqual([
    37, 46, 50,
  ]);
});

test("vv.damage: the steps come in order, and each works on what the last left", () => {
  const dart = { name: "Dart", kind: "projectile", damage: "1d20" };
  const fight = duel(
    { attacks: [dart] },
    { ...FIELD, protection: [{ points: 3 }] },
    { rollsWithIt: true },
  );
  fight.act("Asha", ATTACK, { aim: "eyes" }).dice(HIT, HIT, 16, 2, SPARED, SPARED, 1);
  fight.answer("Bran", "wait").answer("Bran", "roll");
  expect(fight.story().slice(-10)).toEqual([
    "Asha: Damage",
    "Bran: Damage Field",
    "Bran's Damage Field weakens the shot.",
    "Bran's Kinetic Protection stops 3.",
    "Bran rolls with the punch, turning 4 points into lost Power.",
    "Bran loses 7 Hit Points.",
    "Bran: Knockout",
    "Bran: Lasting harm",
    "Bran is knocked back 3 inches.",
    "Bran: Keeping their feet",
  ]);
});

test("vv.damage: Protection counts only against its own type", () => {
  const fight = duel({}, { protection: [{ type: "Energy", points: 9 }] });
  expect(fight.dice(HIT, SPARED).act("Asha", ATTACK).pool("Bran", "hit-points")).toBe(46);
});

test("vv.damage: past the last Hit Point it comes off Power, and with neither left one is dead", () => {
  const fight = brawl([asha(), bran({ hitPoints: 3, power: 5 }), cole()], {
    initiative: [20, 2, 1],
  });
  expect(pools(fight.dice(HIT).act("Asha", ATTACK, { target: "Bran" }), "Bran")).toEqual([0, 4]);
  expect(fight.conditionsOf("Bran")).toContain("out");
  expect(pools(fight.dice(HIT).act("Asha", "fallen:0"), "Bran")).toEqual([0, 0]);
  expect(fight.conditionsOf("Bran")).toContain("dead");
});

test("vv.damage: the GM's healing brings back one who is out", () => {
  const fight = duel().set("Asha", "hit-points", 0).set("Asha", "hit-points", 5);
  expect(fight.conditionsOf("Asha")).toEqual(["prone"]);
});

test("vv.damage: what costs more Power than is left is refused, and at 0 Power the move is halved", () => {
  const fight = duel({ power: 2, attacks: [{ ...BLAST, cost: 3 }] });
  expect(fight.refusal("Asha", ATTACK)).toBe("That costs 3 Power, with 2 left");
  expect(fight.set("Asha", "power", 0).option("Asha", "move").inputs[0].max).toBe(15);
});

test("vv.damage: an enemy's losses are told without numbers", () => {
  const fight = duel({}, { protection: [{ points: 1 }] }, { rollsWithIt: true });
  fight.set("Bran", "power", 20).dice(HIT, SPARED).act("Asha", ATTACK).answer("Bran", "roll");
  expect(fight.story("Asha").slice(-4)).toEqual([
    "Asha: Damage",
    "Bran rolls with the punch.",
    "Bran is hurt.",
    "Bran: Knockout",
  ]);
});

test("vv.knockout: a d100 at or under the Hit Points just lost", () => {
  const after = (roll) => duel().dice(HIT, roll).act("Asha", ATTACK).conditionsOf("Bran");
  expect(after(4)).toEqual(expect.arrayContaining(["unconscious", "prone"]));
  expect(after(5)).not.toContain("unconscious");
});

test("vv.knockback: an inch for each Hit Point past Basic Hits, which round up", () => {
  const column = (hth, weight) =>
    columnOf(faceOff({ hth }, { weight }).dice(HIT, SPARED, 1).act("Asha", ATTACK), "Bran");
  expect([column("9", 200), column("9", 201), column("4", 200)]).toEqual([16, 15, 11]);
});

test("vv.knockback: it stops at an obstacle, and takes an Agility save to stay up", () => {
  const knocked = (save) =>
    brawl([asha({ hth: "12" }, [0, 0]), bran({}, [1, 0, 3])], { map: ["....#...."] })
      .dice(HIT, SPARED, save)
      .act("Asha", ATTACK);
  expect([columnOf(knocked(10), "Bran"), knocked(10).conditionsOf("Bran")]).toEqual([3, []]);
  expect(knocked(11).conditionsOf("Bran")).toEqual(["prone"]);
});
