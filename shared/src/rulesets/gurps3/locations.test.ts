import { expect, test } from "vitest";
import { BOW, SMALL_SHIELD } from "./armoury.ts";
import { dealing, duel, land, numberFor, rolls, SWING } from "./testing/duel.ts";

test("g3.location: the penalty for each part", () => {
  const fight = duel();
  const parts = ["torso", "weapon arm", "leg", "vitals", "shield hand", "foot", "head", "brain"];
  expect(parts.map((location) => numberFor(fight, "Asha", SWING, { location }) - 14)).toEqual([
    0, -2, -2, -3, -4, -4, -5, -7,
  ]);
});

test.each(["wild-swing", "all-out-attack"])("g3.location: a %s cannot be aimed", (maneuver) => {
  expect(duel().refusal("Asha", maneuver, { location: "head" })).toMatch(/no input "location"/);
});

test.each([
  ["vitals", "impaling", 12],
  ["vitals", "cutting", 6],
  ["head", "impaling", 8],
  ["brain", "crushing", 8],
  ["brain", "impaling", 8],
  ["leg", "impaling", 4],
  ["leg", "cutting", 6],
])("g3.location: 4 points to the %s, %s, are %i hits", (location, type, hits) => {
  const fight = land(duel(dealing(4, type), { hitPoints: 40 }), location, 10);
  expect(fight.pool("Bran", "hits")).toBe(40 - hits);
});

test.each([
  ["leg", 6, 6, false],
  ["leg", 9, 6, true],
  ["foot", 4, 4, false],
  ["foot", 5, 4, true],
])(
  "g3.location: of 12 hit points, a %s hit for %i takes %i, and that it cripples is %s",
  (location, damage, hits, crippled) => {
    const fight = land(duel(dealing(damage), { hitPoints: 12 }), location, 17);
    expect(fight.pool("Bran", "hits")).toBe(12 - hits);
    for (const condition of ["crippled-leg", "lying", "stunned"])
      expect(fight.conditionsOf("Bran").includes(condition)).toBe(crippled);
  },
);

test("g3.location: nobody stands on a crippled leg", () => {
  const fight = land(duel(dealing(6)), "leg", 10)
    .act("Bran", "kneel")
    .act("Asha", "skip");
  expect(fight.refusal("Bran", "stand")).toMatch(/crippled/);
});

test("g3.location: a crippled weapon hand drops its weapon where its owner stands", () => {
  const fight = land(duel({ ...dealing(4), at: [2, 0] }, { at: [3, 0, 3] }), "weapon hand", 10, 10);
  expect(fight.condition("Bran", "dropped")).toEqual({
    things: [{ name: "Broadsword", at: { q: 3, r: 0 } }],
  });
});

test("g3.location: a crippled shield arm loses the shield, or a weapon that takes both hands", () => {
  const guard = land(duel(dealing(6), { shield: SMALL_SHIELD }), "shield arm", 10, 10).act(
    "Bran",
    "skip",
  );
  guard.dice(...rolls(10)).act("Asha", "attack:Rod");
  expect(guard.offered("Bran")).toEqual([
    "dodge",
    "parry",
    "dodge+retreat",
    "parry+retreat",
    "none",
  ]);

  const bowman = land(duel(dealing(6), { weapons: [BOW] }), "shield arm", 10, 10);
  expect(bowman.refusal("Bran", "attack:Bow")).toMatch(/on the ground/);
  expect(bowman.refusal("Bran", "ready:Bow")).toMatch(/sound hands/);
});

test.each([
  ["head", "cutting", true],
  ["brain", "crushing", true],
  ["vitals", "crushing", true],
  ["vitals", "impaling", false],
  ["torso", "crushing", false],
])(
  "g3.location: that a hit to the %s, %s, knocks out on a failed HT roll is %s",
  (location, type, out) => {
    const fight = land(duel(dealing(3, type), { hitPoints: 40 }), location, 11);
    expect(fight.conditionsOf("Bran").includes("unconscious")).toBe(out);
  },
);
