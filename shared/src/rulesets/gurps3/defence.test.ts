import { expect, test } from "vitest";
import { BOW, BROADSWORD, LEATHER, SMALL_SHIELD } from "./armoury.ts";
import {
  archer,
  dealing,
  duel,
  give,
  member,
  numberFor,
  rolls,
  skills,
  SWING,
} from "./testing/duel.ts";

const GUARD = {
  move: 6,
  skills: skills({ Broadsword: 15, Shield: 13 }),
  armour: LEATHER,
  shield: SMALL_SHIELD,
};
const PISTOL = { name: "Pistol", modes: [{ kind: "bullet", level: 14 }] };

function hit(bran = {}, inputs = {}, setting = {}) {
  const fight = duel(bran.at ? { at: [2, 2] } : {}, bran, setting);
  return fight.dice(...rolls(10)).act("Asha", SWING, { target: "Bran", ...inputs });
}

/** Bran meets the first of two attacks with this, and is asked about the second. */
function hitTwice(bran, first) {
  const fight = duel({}, bran).dice(...rolls(10, 4, 10));
  return fight.act("Asha", "all-out-attack", { way: "two" }).answer("Bran", first);
}

test("g3.defend: each choice, with and without a retreat, is one tap that shows its number", () => {
  const options = hit(GUARD)
    .view("Bran")
    .prompts[0].options.filter(({ rare }) => !rare);
  expect(options.map(({ label, forecast }) => [label, forecast[0].number])).toEqual([
    ["Dodge", 10],
    ["Parry", 11],
    ["Block", 10],
    ["Retreat and dodge", 13],
    ["Retreat and parry", 14],
    ["Retreat and block", 13],
  ]);
  expect(options.flatMap(({ inputs }) => inputs).filter(({ rare }) => !rare)).toEqual([]);
});

test("g3.defend: the odds shown are those of the 216 throws of three dice", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const throws = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => a + b + c)));
  const exact = (number) =>
    throws.filter((total) => total <= Math.max(4, Math.min(16, number))).length / 216;
  const [defending, attacking] = [hit(), duel()];
  for (let number = -2; number <= 22; number++) {
    const shown = [defending.preview("Bran", "dodge", { modifier: number - 5 })];
    if (number >= 3) shown.push(attacking.preview("Asha", SWING, { modifier: number - 14 }));
    for (const { forecast } of shown)
      expect(forecast[0]).toMatchObject({ number, chance: Number(exact(number).toFixed(4)) });
  }
});

test.each([
  [4, -20, 10],
  [17, 20, 7],
])("g3.defend: a %i does the same at any number", (total, modifier, hits) => {
  const fight = hit()
    .dice(...rolls(total), 1)
    .answer("Bran", "dodge", { modifier });
  expect(fight.pool("Bran", "hits")).toBe(hits);
});

test("g3.defend: Combat Reflexes adds 1", () => {
  expect(numberFor(hit({ combatReflexes: true }), "Bran", "parry")).toBe(8);
});

test("g3.defend: −2 from the side, on the map or off it", () => {
  expect(numberFor(hit({ at: [3, 2, 1] }), "Bran", "dodge")).toBe(3);
  expect(numberFor(hit({}, { arc: "side" }), "Bran", "dodge")).toBe(3);
});

test("g3.defend: there is none from the rear", () => {
  const fight = hit({ at: [3, 2, 0] });
  expect(fight.story()).toContain("Bran is struck from behind, and cannot defend.");
  expect(fight.pool("Bran", "hits")).toBeLessThan(10);
});

test("g3.defend: the default is the best defence that holds its ground", () => {
  expect(hit(GUARD).prompt("Bran").default).toBe("parry");
});

test("g3.defend: the attacker's side is shown no number of the defender's", () => {
  const fight = hit(GUARD)
    .dice(...rolls(5))
    .answer("Bran", "parry");
  const { roll } = fight.view("Asha").feed.find(({ text }) => text === "Bran: Parry");
  expect([roll.sums, roll.chance]).toEqual([[{ label: "At or under", terms: [] }], undefined]);
});

test("g3.defend: six foes on standing orders and one player, each attacked, make one prompt in all", () => {
  const thugs = [1, 2, 3, 4, 5, 6].map((number) => `Thug ${number}`);
  const fight = duel({}, {}, { cast: thugs.map((name) => member(name, "South", { move: 1 })) });
  fight.gm({ type: "orders", combatants: thugs, orders: { defence: "best" } });
  const asked = [...thugs, "Bran"].flatMap((target) => {
    fight
      .passUntil(() => fight.active === "Asha")
      .dice(...rolls(10, 4))
      .act("Asha", SWING, { target });
    return fight.waiting.filter((prompt) => prompt.endsWith("defence"));
  });
  expect(asked).toEqual(["Bran: defence"]);
  expect(fight.events.filter(({ by }) => by === "order")).toHaveLength(6);
  expect(fight.story()).toContain("Thug 6: Retreat and parry (standing order).");
});

test("g3.dodge: it is Move, as often as there are attacks", () => {
  expect(numberFor(hitTwice({ dx: 14, encumbrance: 2 }, "dodge"), "Bran", "dodge")).toBe(4);
});

test("g3.parry: Brawling 14 parries at 9 + PD", () => {
  const brawler = { weapons: [], skills: skills({ Brawling: 14 }), armour: LEATHER };
  const thrustAt = duel({}, brawler)
    .dice(...rolls(10))
    .act("Asha", "attack:Broadsword (thrust)");
  expect(numberFor(thrustAt, "Bran", "parry")).toBe(9 + 2);
});

test.each([
  ["DX 14 and Broadsword 14, with a hand free", { dx: 14 }, 7],
  ["Brawling 15", { weapons: [], skills: skills({ Brawling: 15 }) }, 7],
  ["Karate 15", { weapons: [], skills: skills({ Karate: 15 }) }, 10],
  ["Judo 12 and Brawling 15", { weapons: [], skills: skills({ Judo: 12, Brawling: 15 }) }, 8],
  ["untrained hands at DX 14", { weapons: [], dx: 14 }, 4],
])("g3.parry: against a swung sword, %s", (_, sheet, number) => {
  expect(numberFor(hit(sheet), "Bran", "parry")).toBe(number);
});

test("g3.parry: a sword with two modes parries once, and again after its owner's next turn", () => {
  const fight = hitTwice({}, "parry");
  expect(fight.option("Bran", "parry").unavailable).toBe("No parry left until your next turn");
  fight
    .dice(...rolls(4, 10))
    .answer("Bran", "dodge")
    .act("Bran", "skip")
    .act("Asha", SWING);
  expect(fight.option("Bran", "parry")).toMatchObject({ cost: "your last parry" });
  expect(fight.offered("Bran")).toContain("parry");
});

test("g3.parry: the sheet may allow more", () => {
  expect(hitTwice({ parries: 2 }, "parry").offered("Bran")).toContain("parry");
});

test("g3.parry: not with both hands on a bow", () => {
  expect(hit({ weapons: [BOW, BROADSWORD] }).refusal("Bran", "parry")).toMatch(/Nothing ready/);
});

test("g3.parry, g3.block: an arrow can be blocked and not parried, and a bullet neither", () => {
  const shot = (asha, weapon) =>
    duel(asha, GUARD)
      .dice(...rolls(8))
      .act("Asha", weapon)
      .offered("Bran");
  expect(shot(archer(), "attack:Bow")).toEqual(["dodge", "block", "none"]);
  expect(shot({ weapons: [PISTOL] }, "attack:Pistol")).toEqual(["dodge", "none"]);
});

test("g3.block: once a turn, and only with a shield", () => {
  expect(hitTwice(GUARD, "block").refusal("Bran", "block")).toMatch(/No block left/);
  expect(hit().refusal("Bran", "block")).toBe("No shield");
});

test("g3.retreat: a step straight back, still facing the foe", () => {
  const fight = hit({ at: [3, 2, 3] })
    .dice(...rolls(8))
    .answer("Bran", "dodge+retreat");
  expect(fight.combatant("Bran").position).toEqual({ q: 3, r: 2, facing: 3 });
  expect(fight.pool("Bran", "hits")).toBe(10);
});

test("g3.retreat: the defender may pick the hex, if it is farther off; on the wing, two", () => {
  const to = (q, r) => ({ move: { to: { q, r } } });
  expect(hit({ at: [3, 2, 3] }).refusal("Bran", "dodge+retreat", to(1, 3))).toMatch(/farther/);
  const fight = hit({ at: [3, 2, 3], travel: "glide" })
    .dice(...rolls(8))
    .answer("Bran", "dodge+retreat", to(4, 2));
  expect(fight.combatant("Bran").position).toMatchObject({ q: 4, r: 2 });
});

test("g3.retreat: against one attack a turn", () => {
  expect(hitTwice({}, "dodge+retreat").refusal("Bran", "parry+retreat")).toMatch(/Already/);
});

test("g3.retreat: it needs a free hex", () => {
  const map = [".....", "...#.", "....#", "...#."];
  expect(hit({ at: [3, 2, 3] }, {}, { map }).refusal("Bran", "dodge+retreat")).toMatch(
    /No free hex/,
  );
});

test.each(["stunned", "kneeling"])("g3.retreat: not while %s", (condition) => {
  expect(give(hit(), "Bran", condition).refusal("Bran", "dodge+retreat")).toContain(condition);
});

/** Bran dodges at 5, and at 7 with his shield. */
function onShield(damage, type, total = 7, pools = {}) {
  const fight = duel(dealing(damage, type), { shield: SMALL_SHIELD, pools });
  return fight
    .dice(...rolls(10, total))
    .act("Asha", "attack:Rod")
    .answer("Bran", "dodge");
}

test("g3.shield: it is struck, for the damage less 3, only when its PD made the difference", () => {
  expect([5, 6, 7].map((total) => onShield(7, "cutting", total).pool("Bran", "shield"))).toEqual([
    30, 26, 26,
  ]);
  expect(onShield(7, "cutting").pool("Bran", "hits")).toBe(10);
});

test.each([
  [7, "cutting", false],
  [8, "cutting", true],
  [8, "crushing", true],
  [12, "impaling", false],
])("g3.shield: that one blow of %i %s ruins a small one is %s", (damage, type, ruined) => {
  expect(onShield(damage, type).conditionsOf("Bran").includes("shield-ruined")).toBe(ruined);
});

test("g3.shield: a total over its limit ruins it, and its PD and Block go with it", () => {
  expect(onShield(5, "impaling", 7, { shield: 2 }).conditionsOf("Bran")).not.toContain(
    "shield-ruined",
  );
  const fight = onShield(6, "impaling", 7, { shield: 2 }).act("Bran", "skip");
  fight.dice(...rolls(10)).act("Asha", "attack:Rod");
  expect(numberFor(fight, "Bran", "dodge")).toBe(5);
  expect(fight.refusal("Bran", "block")).toMatch(/ruined/);
});

test("g3.parry, g3.block: none is shown as left to someone with both hands on a bow", () => {
  const leftTo = (bran) => duel({}, bran).view().combatants[1].numbers.left.slice(0, 2);
  expect(leftTo(GUARD).map(({ value }) => value)).toEqual([1, 1]);
  expect(leftTo(archer({ shield: SMALL_SHIELD }))).toEqual([
    { label: "Parries", value: 0 },
    { label: "Blocks", value: 0 },
  ]);
});

test("g3.block: the sheet shows none when a weapon in both hands leaves no hand for the shield", () => {
  const blockWith = (hands) =>
    duel({}, { ...GUARD, weapons: [{ name: "Blade", hands }] })
      .view()
      .combatants.find(({ name }) => name === "Bran")
      .numbers.derived.find(({ label }) => label === "Block").value;
  expect([blockWith(1), blockWith(2)]).toEqual([6, "none"]);
});
