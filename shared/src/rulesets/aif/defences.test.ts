import { expect, test } from "vitest";
import { boarding, dara, gun, raider, sword } from "./testing/boarding.ts";

const verdicts = (fight, rule) => fight.rolls({ rule }).map(({ verdict }) => verdict);
const asked = (fight) =>
  fight.events.filter(({ type, by }) => type === "prompt.answered" && by !== "only").length;

test("aif.duck, aif.standard, aif.compare: one duck of 8 meets shots of 7, 8 and 9, and is rolled again next turn", () => {
  const shooters = ["Ash", "Bo", "Cy"].map((name) => raider(name, { ...gun, bonus: 1 }));
  const fight = boarding([...shooters, dara({ agility: 4 })]);
  fight.act("Ash", "attack:0").dice(4, 3, 3, 3).answer("Dara", "duck");
  expect(fight.view("Bo").combatants[3].conditions).toMatchObject([
    { label: "Ducking", detail: "8" },
  ]);
  expect(fight.view("Bo").prompts[0].options[0].forecast[0].chance).toBeCloseTo(21 / 36, 3);
  fight.dice(3, 4, 2, 5).act("Bo", "attack:0").dice(4, 4, 2, 5).act("Cy", "attack:0");
  expect([verdicts(fight, "aif.standard"), fight.pool("Dara", "stamina")]).toEqual([
    ["miss", "nick", "hit"],
    30 - 2 - 5,
  ]);
  expect([fight.rolls({ rule: "aif.duck" }).length, asked(fight)]).toEqual([1, 4]);

  fight.act("Dara", "wait").act("Ash", "attack:0").answer("Dara", "duck");
  expect(fight.rolls({ rule: "aif.duck" })).toHaveLength(2);
});

test("aif.parry, aif.melee: two blows are two parries, of the same number of dice", () => {
  const fight = boarding([
    raider("Ash", { ...sword, bonus: 1 }, { handToHand: 2 }),
    raider("Bo", sword),
    dara({ handToHand: 3, speed: 6 }),
  ]);
  fight.act("Ash", "attack:0").dice(1, 1, 1, 1, 1).answer("Dara", "parry", { dice: "3" });
  fight.act("Bo", "attack:0").dice(2, 2, 2, 1, 1).answer("Dara", "parry");
  expect(fight.rolls({ rule: "aif.parry" }).map(({ total }) => total)).toEqual([8, 11]);
  expect(fight.rolls({ rule: "aif.melee" }).map(({ total }) => total)).toEqual([5, 2]);
});

test("aif.melee: a blow needs reach", () => {
  const from = (reach) =>
    boarding([raider("Ash", { ...sword, reach }, { speed: 0 }, [0, 0]), dara({}, [3, 0])]);
  expect([from(1).refusal("Ash", "attack:0"), from(3).refusal("Ash", "attack:0")]).toEqual([
    "Out of reach: 3 m away",
    undefined,
  ]);
});

test("aif.duck-melee: two sixes duck a shot of 30 and a sword of 25, at the price of striking back", () => {
  const fight = boarding([
    raider("Ash", { ...gun, bonus: 20 }),
    raider("Bo", { ...sword, bonus: 15 }),
    dara({ weapons: [sword, gun] }),
  ]);
  fight.act("Ash", "attack:0").dice(6, 6, 5, 5).answer("Dara", "duck");
  fight.act("Bo", "attack:0").dice(5, 5).answer("Dara", "duck");
  expect(fight.pool("Dara", "stamina")).toBe(30);
  const refusals = [
    ["attack:0", "Bo"],
    ["hands", "Bo"],
    ["attack:1", "Bo"],
    ["attack:0", "Ash"],
  ].map(([option, target]) => !!fight.refusal("Dara", option, { target }));
  expect(refusals).toEqual([true, true, false, false]);
  expect(fight.act("Dara", "wait").conditionsOf("Dara")).not.toContain("gave-ground");
});

test("aif.thrown: it is rolled as a blow and ducked as a shot, and lies where its target stood", () => {
  const knife = { name: "Knife", kind: "thrown", range: 10 };
  const fight = boarding([raider("Ash", knife, { handToHand: 2 }, [0, 0]), dara({}, [6, 0])]).act(
    "Ash",
    "attack:0",
  );
  expect(fight.offered("Dara")).toEqual(["duck"]);
  fight.dice(5, 5, 1, 1).answer("Dara", "duck");
  expect([
    fight.rolls({ rule: "aif.thrown" })[0].total,
    fight.conditionsOf("Dara").includes("gave-ground"),
  ]).toEqual([4, false]);
  fight.act("Dara", "wait");
  expect([fight.refusal("Ash", "attack:0"), fight.refusal("Ash", "pick-up:0")]).toEqual([
    "It is on the ground",
    "It lies in hex 7,1",
  ]);
  fight
    .act("Ash", "wait", { move: { to: { q: 3, r: 0 } } })
    .act("Dara", "wait")
    .act("Ash", "pick-up:0");
  expect(fight.conditionsOf("Ash")).not.toContain("dropped");
  expect(fight.combatant("Ash").position).toMatchObject({ q: 5, r: 0 });
});

const parriesFrom = (metres, sheet) =>
  boarding([raider("Ash", gun, {}, [0, 0]), dara(sheet, [metres, 0])])
    .act("Ash", "attack:0")
    .offered("Dara")
    .includes("parry");

test("aif.bat-aside: a gun is parried within reach, which size or a weapon lengthens", () => {
  const pike = { weapons: [{ ...sword, reach: 3 }] };
  expect([
    parriesFrom(1, {}),
    parriesFrom(2, {}),
    parriesFrom(2, { reach: 2 }),
    parriesFrom(3, pike),
  ]).toEqual([true, false, true, true]);
});

test("aif.range-parry: a telekinetic parries within its range, and a prescient anywhere", () => {
  const telekinetic = { rangeParry: "telekinetic", parryRange: 8 };
  expect([
    parriesFrom(8, telekinetic),
    parriesFrom(9, telekinetic),
    parriesFrom(19, { rangeParry: "prescient" }),
  ]).toEqual([true, false, true]);
});

test("aif.parry-limit: at speed 2 the third attack is left only the duck", () => {
  const third = (parryLimit) => {
    const fight = boarding(
      [...["Ash", "Bo", "Cy"].map((name) => raider(name, sword)), dara({ speed: 2 })],
      { parryLimit },
    );
    for (const name of ["Ash", "Bo"])
      fight.act(name, "attack:0").dice(6, 6, 1, 1).answer("Dara", "parry");
    fight.dice(5, 5, 1, 1).act("Cy", "attack:0");
    return [fight.waiting, fight.rolls({ rule: "aif.duck" }).length];
  };
  expect(third(true)).toEqual([["Dara: action"], 1]);
  expect(third(false)).toEqual([["Dara: aif.defence"], 0]);
});

const backingAway = (metres) =>
  boarding([raider("Ash", gun, { speed: 6 }, [9, 0]), dara({ speed: 3 }, [10, 0])]).act(
    "Ash",
    "attack:0",
    { move: { to: { q: 9 - metres, r: 0 } } },
  );

test("aif.follow: a defender of speed 3 follows a step of 3 metres, and parries the gun", () => {
  const fight = backingAway(3).dice(5, 5, 1, 1).answer("Dara", "follow");
  expect([fight.combatant("Dara").position.q, fight.rolls({ rule: "aif.parry" }).length]).toEqual([
    7, 1,
  ]);
});

test("aif.follow: from 6 metres, without spending dice, only the duck is left", () => {
  expect(backingAway(6).offered("Dara")).toEqual(["duck", "chase"]);
  const caught = backingAway(6).dice(3, 6, 1, 1).answer("Dara", "chase", { running: 1 });
  expect(caught.rolls({ rule: "aif.parry" })[0].faces).toEqual([6]);
  const short = backingAway(6).dice(2, 6, 1, 1).answer("Dara", "chase", { running: 1 });
  expect(short.rolls({ rule: "aif.duck" })[0].faces).toEqual([6]);
});

test("aif.follow: with no map, it follows whoever backs out of melee", () => {
  const fight = boarding([dara({ weapons: [sword] }), raider("Ash", gun)]);
  fight.act("Dara", "attack:0").dice(6, 6, 1, 1).answer("Ash", "parry");
  expect(fight.act("Ash", "attack:0", { move: { distance: 3 } }).offered("Dara")).toEqual([
    "duck",
    "follow",
    "chase",
  ]);
});

test("aif.follow: someone who backs away to throw a blade can be followed too", () => {
  const knife = { name: "Knife", kind: "thrown" };
  const fight = boarding([raider("Ash", knife, {}, [9, 0]), dara({}, [10, 0])]);
  fight.act("Ash", "attack:0", { move: { to: { q: 7, r: 0 } } });
  expect(fight.offered("Dara")).toContain("follow");
});

test("aif.duck, aif.parry: a defender who cannot know the odds is told the dice and the bonus", () => {
  const fight = boarding([raider("Ash", sword), dara({ handToHand: 3, agility: 4 })]);
  const { options } = fight.act("Ash", "attack:0").view("Dara").prompts[0];
  expect(options.map(({ hint }) => hint)).toEqual([
    "2 dice +3, for this attack.",
    "2 dice +1, once for the turn.",
  ]);
});
