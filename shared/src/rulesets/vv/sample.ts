import { hexAt, type Position, type Sample } from "../../engine/index.ts";

const HEROES = "Harbour Watch";
const VILLAINS = "The Undertow";

function at(column: number, row: number, facing: number): Position {
  return { ...hexAt(column, row), facing };
}

/** A raid on a freight quay, among the containers. */
export const sample: Sample = {
  map: [
    ". . . . . . . . . . . . . . . .",
    " . . . . . . # # . . . . . . . .",
    ". . . . . . . . . . . # . . . .",
    " . . . . . . . . . . . # . . . .",
    ". . . . . . . ~ ~ . . . . . . .",
    " . . . . . . . ~ . . . . . . . .",
    ". . . . # . . . . . . . . . . .",
    " . . . . # . . . . . . . . . . .",
    ". . . . . . . . # # . . . . . .",
    " . . . . . . . . . . . . . . . .",
  ],
  cast: [
    {
      name: "Bollard",
      side: HEROES,
      playable: true,
      position: at(2, 4, 0),
      sheet: {
        strength: 24,
        endurance: 18,
        agility: 10,
        level: 3,
        weight: 300,
        hitPoints: 34,
        fighting: 13,
        protection: [{ type: "Kinetic", points: 2 }],
        attacks: [{ name: "Haymaker", damage: "2d8" }],
      },
    },
    {
      name: "Kittiwake",
      side: HEROES,
      playable: true,
      position: at(1, 2, 0),
      sheet: {
        endurance: 14,
        agility: 18,
        intelligence: 14,
        level: 3,
        weight: 130,
        hitPoints: 20,
        fighting: 14,
        flight: true,
        attacks: [
          { name: "Gale bolt", kind: "energy", damage: "2d8", type: "Energy", cost: 1, shots: 3 },
          { name: "Kick" },
        ],
      },
    },
    {
      name: "Marlinspike",
      side: HEROES,
      playable: true,
      position: at(2, 6, 0),
      sheet: {
        strength: 14,
        endurance: 14,
        agility: 13,
        intelligence: 12,
        level: 3,
        weight: 170,
        hitPoints: 24,
        fighting: 16,
        heightenedDefense: 1,
        seesInvisible: true,
        protection: [{ type: "Energy", points: 2 }],
        items: [
          { name: "Boathook", structure: 18 },
          { name: "Harpoon", structure: 12, carried: "left" },
        ],
        attacks: [
          { name: "Boathook", kind: "weapon", damage: "2d6+1" },
          { name: "Harpoon", kind: "projectile", damage: "2d6", range: 12, thrown: true },
          { name: "Punch" },
        ],
      },
    },
    {
      name: "Dredger",
      side: VILLAINS,
      position: at(13, 5, 3),
      sheet: {
        strength: 21,
        endurance: 18,
        agility: 11,
        intelligence: 8,
        level: 3,
        weight: 280,
        hitPoints: 34,
        fighting: 15,
        protection: [{ type: "Kinetic", points: 1 }],
        attacks: [{ name: "Iron fist", damage: "2d8" }],
      },
    },
    {
      name: "Flashpoint",
      side: VILLAINS,
      position: at(14, 4, 3),
      sheet: {
        endurance: 14,
        agility: 14,
        intelligence: 16,
        level: 3,
        hitPoints: 22,
        fighting: 14,
        field: { dice: "1d4", type: "Energy" },
        protection: [{ type: "Energy", points: 3 }],
        attacks: [
          { name: "Flame jet", kind: "energy", damage: "2d8", type: "Energy", cost: 1 },
          { name: "Burning touch" },
        ],
      },
    },
    {
      name: "Madame Moray",
      side: VILLAINS,
      position: at(13, 7, 3),
      sheet: {
        strength: 12,
        endurance: 12,
        agility: 16,
        intelligence: 14,
        level: 3,
        weight: 140,
        hitPoints: 22,
        fighting: 17,
        items: [{ name: "Shock cane", structure: 12 }],
        attacks: [
          {
            name: "Shock cane",
            kind: "weapon",
            damage: "1d10",
            payload: { dice: "1d6", type: "Energy" },
          },
          {
            name: "Numbing bite",
            payload: { dice: "1d8", type: "Entropy", effect: "Paralysis" },
          },
        ],
      },
    },
  ],
};
