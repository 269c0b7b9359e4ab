// Files as GMs write them, read for the real games.
import { sweep } from "@riposte/shared/testing";
import { rulesets } from "@riposte/shared/rulesets";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameOf } from "./game.ts";
import { readRoster } from "./read-roster.ts";

const games = new Map([...rulesets].map(([id, ruleset]) => [id, gameOf(ruleset)]));
const read = (id, text, choices) => readRoster(games.get(id), Buffer.from(text), choices);

async function entries(id, text) {
  const reading = await read(id, text);
  expect(reading.problems).toEqual([]);
  return reading.entries;
}
const recruits = async (id, text) => (await entries(id, text)).map(({ recruit }) => recruit);
const entryOf = async (id, headings, cells) =>
  (await entries(id, `name\t${headings}\nBran\t${cells}`))[0];
const rolled = ({ derived }, name) =>
  derived.filter(({ label }) => label.startsWith(name)).map(({ value }) => value);

describe("a cell", () => {
  test.each([
    ["Init", "+2", { initiative: "1d20+2" }],
    ["Initiative", "−3", { initiative: "1d20-3" }],
    ["initiative_mod", "2", { initiative: "1d20+2" }],
    ["Init", "17", { initiative: "17" }],
    ["To hit", "6", { attacks: [{ toHit: "1d20+6" }] }],
    ["Attack", "1d20+7", { attacks: [{ toHit: "1d20+7" }] }],
    ["Damage", "1d8+1 piercing plus 3d6 cold", { attacks: [{ damage: "1d8+1+3d6" }] }],
    ["Damage", "7 (1d8 + 3) slashing, or 8 (1d10 + 3)", { attacks: [{ damage: "1d8+3" }] }],
    ["Damage", "1d8/19-20", { attacks: [{ damage: "1d8" }] }],
    ["Damage", "2-8", { attacks: [{ damage: "2d4" }] }],
    ["Damage", "2–7", { attacks: [{ damage: "1d6+1" }] }],
    [
      "Damage",
      "5 (1d6+2) cold, plus 2 (1d4) fire if it charged",
      { attacks: [{ damage: "1d6+2" }] },
    ],
    ["Attack", "5", { attacks: [{ toHit: "1d20+5" }] }],
    ["HP", "26 (4d10+4)", { health: 26 }],
    ["HP", "4d10+4 (26)", { health: 26 }],
    ["HP", "10-14", { health: 12 }],
    ["Armor Class", "17 (plate), 19 with shield", { defence: 17 }],
    ["Speed", "40 ft., fly 80 ft.", { move: 8 }],
    ["Speed", "9 m", { move: 6 }],
    ["Speed", "25", { move: 5 }],
    ["Speed", "swim", {}],
  ])("under %s, %j is read with a note", async (heading, cell, sheet) => {
    const { recruit, notes } = await entryOf("freeform", heading, cell);
    expect(recruit.sheet).toEqual(sheet);
    expect(notes).not.toEqual([]);
  });

  test("takes its meaning from the rest of its column", async () => {
    const cast = await recruits("freeform", "name,Init,Speed\nA,3,5\nB,-1,30");
    expect(cast[0].sheet).toEqual({ initiative: "1d20+3", move: 1 });
  });

  test("under the heading that an export writes is taken as it stands", async () => {
    const { recruit } = await entryOf("freeform", "Move\tAttack 1 Roll to hit", "30\t5");
    expect(recruit.sheet).toEqual({ move: 30, attacks: [{ toHit: "5" }] });
  });

  test.each([
    ["freeform", "HP", "12+2"],
    ["freeform", "HP", "12 kg"],
    ["freeform", "Damage", "2d6 keep best 1d4"],
    ["gurps3", "ST", "14-12"],
  ])("in %s under %s, %j is refused", async (id, heading, cell) => {
    expect((await read(id, `name\t${heading}\nBran\t${cell}`)).problems).toEqual([
      expect.stringContaining("Row 2, column B"),
    ]);
  });

  test("is converted to the field's unit", async () =>
    expect((await entryOf("vv", "Weight", "100 kg")).sheet.weight).toBe(221));

  test("may hold two numbers", async () => {
    expect((await entryOf("gurps3", "HT", "12/30")).recruit.sheet).toEqual({
      ht: 12,
      hitPoints: 30,
    });
    expect((await entryOf("freeform", "HP", "3/8")).recruit).toMatchObject({
      sheet: { health: 8 },
      pools: { health: 3 },
    });
  });

  test("of dice for a number is rolled for each figure", async () => {
    const faces = [1, 1, 6, 6, 2, 3];
    let thrown = 0;
    const game = { ...games.get("freeform"), die: () => faces[thrown++ % faces.length] };
    const { entries: rats } = await readRoster(game, Buffer.from("name,hp\n3 x Rat,2d6+1"));
    expect(rats.map(({ sheet }) => sheet.health).sort((a, b) => a - b)).toEqual([3, 6, 13]);
  });

  test("of a bare number under Attacks is how many there are", async () =>
    expect((await entryOf("freeform", "Attacks", "3")).recruit).toEqual({
      name: "Bran",
      sheet: {},
      traits: { Attacks: 3 },
    }));

  test("may list attacks", async () => {
    const { recruit } = await entryOf(
      "freeform",
      "Attacks",
      "club +3 (1d4+1), 2 claws +6 (1d6/x3); sling +2, 1d4, range 6",
    );
    expect(recruit.sheet.attacks).toEqual([
      { name: "Club", toHit: "1d20+3", damage: "1d4+1" },
      { name: "Claws", toHit: "1d20+6", damage: "1d6" },
      { name: "Sling", toHit: "1d20+2", damage: "1d4", range: 6 },
    ]);
  });
});

describe("what will be rolled", () => {
  test("has a weapon's one skill in each of its modes", async () => {
    const entry = await entryOf("gurps3", "Weapon\tSkill", "Shortsword\t15");
    expect(rolled(entry, "Shortsword")).toEqual(Array(2).fill(expect.stringMatching(/^15 to hit/)));
  });

  test("has the skill that is named as the weapon, or says that there is none", async () => {
    expect(rolled(await entryOf("gurps3", "Weapon\tSkills", "Mace\tMace 13"), "Mace")[0]).toMatch(
      /^13 to hit/,
    );
    expect(rolled(await entryOf("gurps3", "Weapon", "Mace"), "Mace")[0]).toContain(
      "not on the sheet",
    );
  });
});

describe("a table", () => {
  test("with no name heading has the names first", async () =>
    expect(await recruits("freeform", "Our lot,HP\nOda,12")).toEqual([
      { name: "Oda", sheet: { health: 12 } },
    ]));

  test("keeps other numbers as traits, and says what it could not keep", async () => {
    const { recruit, notes } = await entryOf(
      "storyteller",
      "Nature\tPotence\tGnosis\tWeapon",
      "ghoul\t1\t4\tTaser",
    );
    expect(recruit).toMatchObject({ sheet: { potence: 1 }, traits: { Gnosis: 4 } });
    expect(notes.join()).toMatch(/"ghoul" is not.*"Taser" is not ready-made/);
  });

  test("loses only its bad row", async () => {
    const reading = await read("freeform", "name,HP\nA,3\nB,many\nC,5");
    expect(reading.entries.map(({ recruit }) => recruit.name)).toEqual(["A", "C"]);
    expect(reading).toMatchObject({ leftOut: 1, problems: [expect.stringContaining("Row 3")] });
  });
});

const HERON = {
  name: "Ash Heron",
  sheet: {
    defence: 14,
    health: 22,
    move: 8,
    attacks: [{ name: "Beak", toHit: "1d20+5", damage: "1d8+3" }],
  },
};
const BEAK = "Melee Weapon Attack: +5 to hit, one target. Hit: 7 (1d8 + 3) piercing damage.";

describe("stat blocks", () => {
  test.each(
    Object.entries({
      lines: `Ash Heron\nLarge beast, unaligned\nArmor Class 14 (feathers)\nHit Points 22 (4d10)\nSpeed 40 ft., fly 60 ft.\nSTR\n16 (+3)\nActions\nMultiattack. It pecks twice.\nBeak. ${BEAK}`,
      Markdown: `> ## Ash Heron\n> - **AC** 14\n> - **HP** 22\n> - **Speed** 40 ft.\n>\n> |STR|DEX|\n> |:-:|:-:|\n> |16 (+3)|9 (-1)|\n> ### Actions\n> ***Beak.*** ${BEAK}`,
      "wrapped lines":
        "Ash Heron\nAC 14\nHP 22\nSpeed 40 ft.\nBeak. Melee Weapon Attack: +5 to hit, one\ntarget. Hit: 7 (1d8 + 3) piercing damage.",
      columns: "Ash Heron\nAC   HP   Speed\n14   22   40 ft.\nAttacks: beak +5 (1d8+3)",
      sections:
        "Ash Heron CR 1\nXP 400\nDEFENSE\nAC 14, touch 9\nhp 22 (4d10)\nOFFENSE\nSpeed 40 ft.\nMelee beak +5 (1d8+3/19-20)",
      "one line": "Ash Heron: AC 14, HP 22, Speed 40 ft.\nBeak +5 (1d8+3)",
      prose: "Ash Heron has AC 14 and HP 22, and wades about with Speed 40 ft.\nBeak +5 (1d8+3)",
    }),
  )("in %s, alone or two together", async (_, block) => {
    expect(await recruits("freeform", block)).toMatchObject([HERON]);
    expect(await recruits("freeform", `${block}\n\n${block.replace("Ash", "Bog")}`)).toMatchObject([
      HERON,
      { ...HERON, name: "Bog Heron" },
    ]);
  });

  test.each([
    [
      "gurps3",
      "Oda\nST: 13 Speed/Dodge: 6/6\nDX: 12 PD/DR: 1/2\nHT: 11/15\nGlaive (14): 2d+1 cut; or 1d+2 imp, Reach 2.\nAdvantages: Luck; Combat Reflexes.\nSkills: Shield-12; Knife-11.\nEquipment: Small shield, rope.",
      {
        st: 13,
        dx: 12,
        ht: 11,
        hitPoints: 15,
        speed: 6,
        combatReflexes: true,
        armour: { pd: 1, dr: 2 },
        shield: { pd: 2 },
        skills: [
          { name: "Shield", level: 12 },
          { name: "Knife", level: 11 },
        ],
        weapons: [
          {
            name: "Glaive",
            modes: [
              { level: 14, dice: "2d+1", type: "cutting" },
              { level: 14, dice: "1d+2", type: "impaling", reach: 2 },
            ],
          },
        ],
      },
    ],
    [
      "storyteller",
      "Oda\nGeneration: 9\nPhysical: Strength 4 (Wiry), Dexterity ●●●\nDisciplines: Celerity 2\nWeapons: Knife, Carbine (damage 7, range 120)",
      {
        nature: "vampire",
        strength: 4,
        dexterity: 3,
        celerity: 2,
        weapons: [{ name: "Knife" }, { ability: "firearms", damage: 7, range: 120 }],
      },
    ],
    [
      "dragonquest",
      "Oda\nPS: 17  MD: 16  EN: 18\nWeapons: Mace (Rank 3)\nArmour: Leather",
      { ps: 17, md: 16, en: 18, armour: { protection: 4 }, weapons: [{ base: 50, rank: 3 }] },
    ],
    [
      "vv",
      "Name: Oda\nLevel: 4  Weight: 180 lbs\nHit Points: 27\nPower blast (14): 3d8",
      {
        level: 4,
        weight: 180,
        hitPoints: 27,
        attacks: [{ kind: "energy", toHit: 14, damage: "3d8" }],
      },
    ],
    [
      "aif",
      "Oda\nSpeed\tStamina\n4\t14\nBlaster +2 (3d6), range 40",
      { speed: 4, stamina: 14, weapons: [{ bonus: 2, damage: "3d6", range: 40 }] },
    ],
  ])("for %s", async (id, block, sheet) =>
    expect(await recruits(id, block)).toMatchObject([{ name: "Oda", sheet }]),
  );

  test("may give skills, an attack and gear as sentences of one line", async () => {
    const block =
      "Oda\nST 12, DX 13\nBroadsword-14, Shield-12. Broadsword 1d+3 cut. Chainmail, medium shield.";
    const [entry] = await entries("gurps3", block);
    expect(entry.recruit.sheet).toMatchObject({
      armour: { name: "Chainmail" },
      shield: { name: "Medium shield" },
    });
    expect(rolled(entry, "Broadsword")[0]).toBe("14 to hit, 1d+3 cutting");
  });

  test("may list ready-made gear on a line with no heading, but a name or a sentence is no gear", async () => {
    const [oda, spear] = await entries(
      "gurps3",
      "Oda\nST 12, DX 13\nLeather armour, small shield.\n\nSpear\nST 9, DX 9\nShe never wears plate armour.",
    );
    expect(oda.recruit.sheet).toMatchObject({
      armour: { name: "Leather" },
      shield: { name: "Small shield" },
    });
    expect(spear.recruit).toMatchObject({ name: "Spear" });
    expect(spear.recruit.sheet).toEqual({ st: 9, dx: 9 });
  });

  test("say which dice were not read", async () => {
    const [{ notes }] = await entries(
      "freeform",
      "Imp\nHP 9\nSpit. All who fail a DC 12 save take 7 (2d6) acid damage.",
    );
    expect(notes).toEqual([expect.stringContaining('Not read: "Spit.')]);
  });

  test("of any likely words give sound recruits or a reason", async () => {
    const words =
      "Oda|\n|\n|\n\n|HP|ST|AC|Speed|Skills:|Weapons:|Axe|(14):|12|+3|2d6|1d cut|to hit|Hit:|(|)|,|;|/|-|ft.|#|**|constructor".split(
        "|",
      );
    const text = fc.array(fc.constantFrom(...words), { maxLength: 30, size: "max" });
    const property = fc.asyncProperty(fc.constantFrom(...games.keys()), text, async (id, parts) => {
      const reading = await read(id, parts.join(" "));
      expect(reading.entries.length + reading.problems.length).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 9, numRuns: sweep(200) });
  });
});

describe("creatures in JSON", () => {
  const flat = {
    name: "Ash Heron",
    armor_class: [{ value: 14 }],
    hit_points: 22,
    speed: { walk: "40 ft." },
    actions: [
      { name: "Multiattack", desc: "It pecks twice." },
      { name: "Beak", desc: BEAK },
    ],
  };
  test.each(
    Object.entries({
      "a list": [flat],
      "one alone": flat,
      "a list under a key": { count: 1, results: [flat] },
      "each under its name": { "Ash Heron": { ...flat, name: undefined } },
      "values within values": [
        {
          Name: "Ash Heron",
          system: { attributes: { hp: { value: 3, max: 22 }, AC: { Value: 14 } } },
          Speed: ["40 ft."],
          Attacks: [{ name: "Beak", attack_bonus: 5, damage_dice: "1d8", damage_bonus: 3 }],
        },
      ],
      "tagged prose": [
        {
          ...flat,
          actions: [
            { name: "Beak", entries: ["{@atk mw} {@hit 5} to hit. {@h}7 ({@damage 1d8 + 3})."] },
          ],
        },
      ],
    }),
  )("as %s", async (_, json) =>
    expect(await recruits("freeform", JSON.stringify(json))).toMatchObject([HERON]),
  );

  test("may spell one field in two ways, and be mapped by hand", async () => {
    const json = JSON.stringify([
      { name: "A", hp: 3, guard: 15 },
      { name: "B", Health: 4 },
    ]);
    const reading = await read("freeform", json, { columns: { guard: "Defence" } });
    expect(reading.entries.map(({ recruit }) => recruit.sheet)).toEqual([
      { health: 3, defence: 15 },
      { health: 4 },
    ]);
  });
});
