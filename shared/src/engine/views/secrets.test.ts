import { expect, test } from "vitest";
import { drilling } from "../../testing/index.ts";

const lurker = { name: "Zanthor", side: "B", hidden: true };
const anonymous = (view) =>
  JSON.stringify(view).replace(/\b[a-z][a-z0-9]{3}[a-z][a-z0-9]{3}\b/g, "id");

test("a hidden figure leaves no slot or count, and the marker does not vanish while it acts", () => {
  const fight = drilling("A", lurker, "B").act("A", "skip");
  const { order, waiting, combatants } = fight.view("A");
  expect(order.map(({ combatant, state }) => [fight.nameOf(combatant), state])).toEqual([
    ["A", "done"],
    ["B", "active"],
  ]);
  expect([combatants.length, waiting]).toEqual([2, [{ combatant: null, role: "gm" }]]);
});

test("nothing that a hidden figure does by itself changes a player's view", () => {
  const fight = drilling("A", lurker, "B");
  const before = fight.view("A");
  for (let edit = 0; edit < 100; edit++)
    fight.set("Zanthor", "life", edit + 1).gm({ type: "roll", dice: "d6", secret: true });
  expect(fight.view("A")).toEqual(before);
});

test("a hidden attacker is someone unseen, and stays so in old lines once revealed", () => {
  const fight = drilling(lurker, "A", "B").dice(1).act("Zanthor", "strike", { target: "A" });
  expect(fight.view("A").prompts[0].title).toBe("Someone unseen attacks A");
  expect(JSON.stringify(fight.view("A"))).not.toMatch(new RegExp(`Zanthor|${fight.id("Zanthor")}`));
  fight.gm({ type: "reveal", combatant: "Zanthor" });
  expect(fight.story("A").slice(-2)).toEqual([
    "Someone unseen strikes at A.",
    "Zanthor comes into view.",
  ]);
});

test("a player's options and errors treat a hidden figure as nobody", () => {
  const fight = drilling("A", lurker, "B");
  expect(fight.view("A").prompts[0].options[0].inputs[0].targets.map(({ id }) => id)).toEqual([
    fight.id("B"),
  ]);
  const probes = (id) => [
    fight.attempt(
      { type: "answer", prompt: fight.promptId("A"), option: "strike", inputs: { target: id } },
      "A",
    ),
    ...["claim", "release", "stepIn"].map((type) => fight.attempt({ type, combatant: id }, "A")),
  ];
  expect(probes(fight.id("Zanthor"))).toEqual(probes("nobody"));
});

test("a holder is not offered an interrupt that would give a hidden attacker away", () => {
  const fight = drilling("A", lurker, "B").act("A", "hold").dice(6).act("Zanthor", "strike");
  expect(fight.waiting).toEqual(["B: action"]);
});

test("an enemy's roll shows its dice and result, and no term, target or chance from its sheet", () => {
  const fight = drilling("B", "A").dice(6).act("B", "strike");
  const roll = (player) => fight.view(player).feed.findLast((line) => line.roll).roll;
  expect(roll("B")).toMatchObject({
    sums: [{ value: 4, terms: [{ label: "Skill" }] }],
    chance: 0.6667,
  });
  expect(roll("A")).toEqual({
    label: "To hit",
    rule: "drill",
    formula: "1d6",
    dice: [{ sides: 6, face: 6 }],
    sums: [{ label: "Needs", terms: [] }],
    total: 6,
    success: false,
  });
  fight.gm({ type: "edit", combatant: "B", open: true });
  expect(roll("A")).toEqual(roll("B"));
});

test("enemies that differ only in their numbers look the same", () => {
  const seen = (sheet) =>
    anonymous(drilling({ name: "B", sheet }, "A").dice(6).act("B", "strike").view("A"));
  expect(seen({ skill: 0, life: 500 })).toBe(seen({ skill: 5, life: 7 }));
});

test("an enemy shows a word for its health", () => {
  const enemy = drilling("A", "B").set("B", "life", 30).view("A").combatants[1];
  expect([enemy.health, enemy.numbers]).toEqual(["badly hurt", undefined]);
});

test("a figure that the players knew comes back from hiding under the same number", () => {
  const fight = drilling("A", { name: "Thug", count: 3 });
  fight.gm({ type: "hide", combatant: "Thug 1" }).gm({ type: "hide", combatant: "Thug 2" });
  fight.gm({ type: "reveal", combatant: "Thug 1" }).gm({ type: "reveal", combatant: "Thug 2" });
  const names = fight.view("A").combatants.map(({ name }) => name);
  expect(names).toEqual(["A", "Thug 1", "Thug 2", "Thug 3"]);
});

test("a hidden figure's free action has a cause for its victim", () => {
  const changes = [{ combatant: "A", pool: "life", by: -3 }];
  const fight = drilling("A", lurker);
  fight.gm({ type: "freeAction", combatant: "Zanthor", text: "drops a tile", changes });
  expect(fight.story("A").slice(-2)).toEqual([
    "Someone unseen does something to A.",
    "A: Life 77 (GM)",
  ]);
});
