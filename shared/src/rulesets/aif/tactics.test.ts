import { expect, test } from "vitest";
import { boarding, dara, gun, raider, sword } from "./testing/boarding.ts";

function chosen(fight, name) {
  const before = fight.events.length;
  fight.gm({ type: "autoplay", prompt: fight.promptId(name) });
  return fight.events.slice(before).find(({ type }) => type === "prompt.answered").answer;
}

const ducked = (fight, data) =>
  fight.gm({ type: "addCondition", combatant: "Dara", condition: "ducking", data });

test("the automatic player backs away to shoot, and follows a shooter who does", () => {
  const fight = boarding([raider("Ash", gun, {}, [9, 4]), dara({ handToHand: 3 }, [10, 4])]);
  expect(chosen(fight, "Ash").option).toBe("attack:0");
  expect(fight.offered("Dara")).not.toContain("parry");
  expect(chosen(fight, "Dara").option).toBe("follow");
});

test("the automatic player parries a blow, unless it has a much better duck", () => {
  const against = (total) =>
    chosen(ducked(boarding([raider("Ash", sword), dara()]), { total }).act("Ash", "hands"), "Dara");
  expect([against(9).option, against(12).option]).toEqual(["parry", "duck"]);
});

test("the automatic player borrows a die to beat a high duck", () => {
  const diceAgainst = (total) => {
    const fight = ducked(boarding([raider("Ash", gun), dara()]), { total });
    chosen(fight, "Ash");
    return fight.rolls({ rule: "aif.standard" })[0].faces.length;
  };
  expect([diceAgainst(5), diceAgainst(10)]).toEqual([2, 3]);
});

test("the automatic player wastes no shot on two sixes", () => {
  const cast = [raider("Ash", gun), dara(), { ...dara(), name: "Eli" }];
  const fight = ducked(boarding(cast), { total: 12, sixes: true });
  chosen(fight, "Ash");
  expect(fight.story()).toContain("Ash shoots at Eli.");
});

test("the automatic player borrows a die to defend when it is nearly down", () => {
  const fight = boarding([raider("Ash", gun), dara()]).set("Dara", "stamina", 10);
  chosen(fight.act("Ash", "attack:0"), "Dara");
  expect(fight.rolls({ rule: "aif.duck" })[0].faces).toHaveLength(3);
});

test("the automatic player splits its dice to reach a foe who is near, and runs at one who is far", () => {
  const from = (metres) =>
    chosen(boarding([raider("Ash", sword, {}, [0, 0]), dara({}, [metres, 0])]), "Ash");
  expect(from(6)).toMatchObject({ option: "attack:0", inputs: { running: 1 } });
  expect(from(20).option).toBe("run");
});
