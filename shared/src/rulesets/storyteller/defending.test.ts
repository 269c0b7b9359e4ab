import { expect, test } from "vitest";
import {
  attack,
  begin,
  declare,
  diceRolled,
  GUN,
  KNIFE,
  poolFor,
  roll,
  split,
  SWORD,
} from "./testing/cast.ts";

const armed = (...weapons) => ({ sheet: { weapons } });
const punchAt = (target) => ({ option: "punch", inputs: { target } });

function defending(asha, option, bran, plan = "defend") {
  return declare(begin([asha, bran]), { Asha: option, Bran: plan }).act("Asha", option);
}

test("st.abort: one who has acted cannot; one who has not, or delays, pays and loses the action", () => {
  const fight = declare(begin([{}, {}, {}, {}]), {
    Cole: split(...["Dara", "Bran", "Asha"].map(punchAt)),
  });
  fight.act("Asha", "move").act("Bran", "hold");
  const misses = (dice) => fight.dice(...roll(dice, 0)).act("Cole", "punch");

  misses(3).answer("Bran", "wait").answer("Dara", "pay:dodge");
  expect(fight.waiting).toEqual(["Cole: action"]);
  misses(2).answer("Bran", "wait").answer("Bran", "pay:dodge");
  expect(fight.view().holds).toEqual([]);
  expect(misses(1).round).toBe(2);
  expect(["Asha", "Bran", "Dara"].map((name) => fight.pool(name, "willpower"))).toEqual([4, 3, 3]);
});

test("st.abort: the roll is the Willpower rating, whatever the wounds and the points left", () => {
  const fight = attack({}, { pools: { lethal: 4, willpower: 0 } }, "punch").act("Asha", "punch");
  expect(fight.offered("Bran")).not.toContain("pay:dodge");
  fight.dice(...roll(4, 1), ...roll(6, 1), ...roll(4, 1)).answer("Bran", "abort:dodge");
  expect([diceRolled(fight, "st.abort"), diceRolled(fight, "st.defence")]).toEqual([[4], [4]]);
  expect(fight.round).toBe(2);
});

test("st.abort: after a failed roll there is no second try, and the action stands", () => {
  const fight = attack({}, {}, "punch").act("Asha", "punch");
  fight.dice(...roll(4, 0), ...roll(6, 1), ...roll(2, 0)).answer("Bran", "abort:dodge");
  expect([diceRolled(fight, "st.defence"), fight.waiting]).toEqual([[], ["Bran: action"]]);
});

test("st.abort: the defence keeps the split penalty of the action that it replaces", () => {
  const fight = defending({}, "punch", {}, split("punch", "kick"));
  fight.dice(...roll(6, 1), ...roll(4, 1)).answer("Bran", "pay:dodge");
  expect(diceRolled(fight, "st.defence")).toEqual([4]);
  expect(poolFor(fight, "Bran", "kick").dice).toBe(3);
});

test("st.abort: a declared defence that cannot meet the attack may be given up for one that can", () => {
  const fight = declare(begin([{}, armed(GUN)]), {
    Asha: split("move", "block"),
    Bran: "weapon:0",
  });
  fight.act("Asha", "move").act("Bran", "weapon:0");
  expect(poolFor(fight, "Asha", "pay:dodge").dice).toBe(3);
});

test("st.abort: the default spends nothing", () => {
  expect(attack({}, {}, "punch").act("Asha", "punch").prompt("Bran").default).toBe("none");
  expect(defending({}, "punch", { sheet: { brawl: 5 } }).prompt("Bran").default).toBe("block");
});

test.each(["defend", split("dodge", "dodge")])(
  "st.desperate: each defence has a die fewer (%j)",
  (plan) => {
    const fight = declare(begin([{}, {}]), { Asha: split("punch", "punch", "punch"), Bran: plan });
    for (const [attacking, dodging] of [
      [3, 6],
      [2, 5],
      [1, 4],
    ]) {
      fight
        .act("Asha", "punch")
        .dice(...roll(attacking, 1), ...roll(dodging, 1))
        .answer("Bran", "dodge");
    }
    expect(diceRolled(fight, "st.defence")).toEqual([6, 5, 4]);
    expect(fight.conditionsOf("Bran")).not.toContain("desperate");
  },
);

test("st.desperate: it can be aborted into, and takes every declared action", () => {
  const fight = declare(begin([{}, {}]), {
    Asha: split("punch", "punch"),
    Bran: split("kick", "kick"),
  });
  fight
    .act("Asha", "punch")
    .dice(...roll(4, 1), ...roll(6, 1))
    .answer("Bran", "pay:dodge", { desperate: true });
  fight
    .act("Asha", "punch")
    .dice(...roll(3, 1), ...roll(5, 1))
    .answer("Bran", "dodge");
  expect([diceRolled(fight, "st.defence"), fight.round]).toEqual([[6, 5], 2]);
});

test("st.desperate: but not once an action has been used", () => {
  const fight = declare(begin([{}, {}]), { Asha: split("move", "move"), Bran: "punch" });
  fight.act("Asha", "move").act("Bran", "punch");
  expect(fight.refusal("Asha", "pay:dodge", { desperate: true })).toMatch(/no input/);
});

test("st.defence: its successes come off the attacker's", () => {
  const fight = defending({}, "punch", {}).dice(...roll(6, 4), ...roll(6, 2));
  expect(diceRolled(fight.answer("Bran", "dodge"), "st.damage")).toEqual([3]);
});

test("st.defence: a declared defence meets one attack", () => {
  const fight = declare(begin([{}, {}]), {
    Asha: split("punch", "punch"),
    Bran: split("move", "dodge"),
  });
  fight
    .act("Asha", "punch")
    .dice(...roll(4, 0))
    .answer("Bran", "dodge")
    .act("Bran", "move");
  fight.dice(...roll(3, 0)).act("Asha", "punch");
  expect(fight.round).toBe(2);
});

test.each([
  ["a punch", {}, "punch", {}, ["dodge", "block"]],
  ["a punch, armed", {}, "punch", armed(KNIFE), ["dodge", "block", "parry"]],
  ["a knife", armed(KNIFE), "weapon:0", {}, ["dodge"]],
  [
    "a knife, in armour",
    armed(KNIFE),
    "weapon:0",
    { sheet: { armour: { rating: 1 } } },
    ["dodge", "block"],
  ],
  [
    "a knife, with Fortitude",
    armed(KNIFE),
    "weapon:0",
    { sheet: { nature: "vampire", fortitude: 1 } },
    ["dodge", "block"],
  ],
  ["a shot", armed(GUN), "weapon:0", armed(SWORD), ["dodge"]],
])("st.defence: what meets %s", (_what, asha, option, bran, defences) => {
  expect(defending(asha, option, bran).offered("Bran")).toEqual([...defences, "none"]);
});

test("st.defence: a blade that out-rolls a punch does its damage and the surplus", () => {
  const fight = defending({}, "punch", armed(KNIFE));
  fight.dice(...roll(6, 1), ...roll(6, 3), ...roll(5, 2)).answer("Bran", "parry");
  expect([diceRolled(fight, "st.damage", "Bran"), fight.pool("Asha", "lethal")]).toEqual([[5], 2]);
});

test.each([
  ["a club against a punch", {}, "punch", { name: "Club", harm: "bashing" }],
  ["a blade against a blade", armed(KNIFE), "weapon:0", KNIFE],
])("st.defence: %s only parries", (_what, asha, option, weapon) => {
  const fight = defending(asha, option, armed(weapon)).dice(...roll(6, 1), ...roll(6, 3));
  expect(diceRolled(fight.answer("Bran", "parry"), "st.damage")).toEqual([]);
});

test("st.defence: a standing order answers unasked, and spends no Willpower", () => {
  const fight = attack({}, {}, "punch");
  fight.gm({ type: "orders", combatants: ["Bran"], orders: { defence: "always" } });
  fight.dice(...roll(4, 1), ...roll(6, 1), ...roll(6, 1)).act("Asha", "punch");
  expect([diceRolled(fight, "st.defence"), fight.pool("Bran", "willpower")]).toEqual([[6], 4]);
});

test("st.defence: a wound that the GM adds while it is being chosen counts", () => {
  const fight = defending({}, "punch", {}).set("Asha", "lethal", 4).restart();
  expect(diceRolled(fight.answer("Bran", "none"), "st.attack")).toEqual([4]);
});
