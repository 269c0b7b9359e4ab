import { expect, test } from "vitest";
import { chanceOfSuccess } from "./odds.ts";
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
} from "./testing/cast.ts";

const threeDice = { sheet: { dexterity: 2, brawl: 1 } };

function punched(faces, inputs) {
  const fight = attack(threeDice, {}, "punch").act("Asha", "punch", inputs);
  return fight.dice(...faces).answer("Bran", "none");
}

test.each([
  [[1, 3, 4], "botch"],
  [[1, 1, 7], "failure"],
  [[1, 6, 9], "1 success"],
  [[5, 5, 2], "failure"],
  [[6, 10, 10], "3 successes"],
])("st.pool: at difficulty 6, %j is: %s", (faces, verdict) => {
  expect(punched(faces).rolls({ rule: "st.attack" })[0].verdict).toBe(verdict);
});

test("st.pool: Melee and Firearms at 0 are harder, and Brawl is not", () => {
  const fight = begin([{}, { sheet: { melee: 0, firearms: 0, brawl: 0, weapons: [KNIFE, GUN] } }]);
  const difficulties = ["weapon:0", "weapon:1", "punch"].map(
    (id) => poolFor(fight, "Bran", id).difficulty,
  );
  expect(difficulties).toEqual([7, 7, 6]);
});

test("st.pool: armour's penalty comes off Dexterity pools only", () => {
  const fight = attack({ sheet: { armour: { rating: 3, penalty: 2 } } }, {}, "feat");
  expect(poolFor(fight, "Asha", "feat").dice).toBe(4);
  expect(poolFor(fight, "Asha", "feat", { attribute: "strength" }).dice).toBe(5);
});

test("st.pool: the difficulty stops at 10", () => {
  const fight = begin([{}, { sheet: { weapons: [GUN] } }]);
  expect(poolFor(fight, "Bran", "weapon:0", { spot: "eye", distance: 30 }).difficulty).toBe(10);
});

test("st.pool: with no dice there is no attempt", () => {
  const fight = attack(threeDice, {}, "punch").set("Asha", "lethal", 6);
  expect(fight.refusal("Asha", "punch")).toBe("That leaves no dice to roll");
  fight.force("Asha", "punch").answer("Bran", "none");
  expect(diceRolled(fight, "st.attack")).toEqual([]);
});

test("st.pool: a feat rolls what was declared", () => {
  const inputs = { what: "force the door", attribute: "strength", difficulty: 8 };
  const fight = attack({}, {}, { option: "feat", inputs });
  fight.dice(7, 7, 8, 9, 2).act("Asha", "feat");
  expect(fight.rolls({ rule: "st.pool" })).toMatchObject([{ formula: "5d10", total: 2 }]);
});

test.each([2, 6, 10])(
  "st.pool: the odds at difficulty %i are those of every throw of three dice",
  (difficulty) => {
    const worth = (face) => (face === 1 ? -1 : Number(face >= difficulty));
    const throws = Array.from({ length: 1000 }, (_, n) => [
      n % 10,
      Math.floor(n / 10) % 10,
      Math.floor(n / 100),
    ]);
    const good = throws.filter((dice) => dice.reduce((net, die) => net + worth(die + 1), 0) > 0);
    expect(chanceOfSuccess(3, difficulty)).toBeCloseTo(good.length / 1000, 10);
  },
);

test("st.botch: the GM rules on it, and by default it only fails", () => {
  const fight = attack({ sheet: { weapons: [KNIFE] } }, {}, "weapon:0");
  fight.gm({ type: "settings", settings: { rulings: "ask" } });
  fight.act("Asha", "weapon:0").dice(1, 2, 2, 2, 2, 2).answer("Bran", "none");
  expect(fight.prompt(null).default).toBe("failure");
  expect(fight.rule("drop").conditionsOf("Asha")).toContain("dropped");
});

test.each([
  ["cancel", 0],
  ["ignored", 1],
])("st.botch: damage never botches, and with 1s set to %s does %i", (ones, levels) => {
  const fight = attack(threeDice, {}, "punch", { options: { ones } }).act("Asha", "punch");
  fight.dice(...roll(3, 1), 1, 8, 1, 2).answer("Bran", "none");
  expect(fight.pool("Bran", "bashing")).toBe(levels);
  expect(fight.rolls().map(({ verdict }) => verdict)).not.toContain("botch");
});

test("st.willpower: a point buys a success that 1s cannot cancel", () => {
  const fight = punched([1, 1, 1], { willpower: true });
  expect(fight.rolls({ rule: "st.attack" })[0].verdict).toBe("1 success");
  expect(fight.pool("Asha", "willpower")).toBe(3);
});

test("st.willpower: only once a turn", () => {
  const fight = attack({}, {}, split("feat", "feat"));
  fight.act("Asha", "feat", { willpower: true }).act("Bran", "move");
  expect(fight.refusal("Asha", "feat", { willpower: true })).toMatch(/one success a turn/);
  declare(nextTurn(fight), { Asha: "feat" });
  expect(fight.refusal("Asha", "feat", { willpower: true })).toBeUndefined();
  expect(fight.set("Asha", "willpower", 0).refusal("Asha", "feat", { willpower: true })).toMatch(
    /No Willpower/,
  );
});
