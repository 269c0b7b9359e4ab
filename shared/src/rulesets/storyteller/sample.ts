import { hexAt, type Position, type Sample } from "../../engine/index.ts";
import { AXE, KNIFE, PISTOL, REVOLVER, RIFLE, SWORD } from "./armoury.ts";

const [EAST, WEST] = [0, 3];

function at(column: number, row: number, facing: number): Position {
  return { ...hexAt(column, row), facing };
}

export const sample: Sample = {
  map: [
    ". . . . . . . # # . . . . . . .",
    " . . . . . . . # . . . . C . . .",
    ". . . c . . . . . . . . . . . .",
    " . . . c . . . . . ~ . . . . . .",
    ". . . . . . . . ~ ~ . . . . . .",
    " . . . . . . # . . . . c . . . .",
    ". . . . . . # . . . . c . . . .",
    " . . C . . . . . . . . . . . . .",
    ". . . . . . . . . # # . . . . .",
    " . . . . . . . . . # . . . . . .",
  ],
  cast: [
    {
      name: "Imre Kallas",
      side: "Hunters",
      playable: true,
      position: at(3, 5, EAST),
      sheet: {
        strength: 4,
        dexterity: 4,
        stamina: 3,
        wits: 3,
        brawl: 3,
        melee: 4,
        dodge: 2,
        willpower: 7,
        armour: { rating: 3, penalty: 1 },
        weapons: [SWORD],
      },
    },
    {
      name: "Noor Haddad",
      side: "Hunters",
      playable: true,
      position: at(2, 4, EAST),
      sheet: {
        dexterity: 4,
        stamina: 3,
        perception: 3,
        wits: 3,
        melee: 2,
        firearms: 4,
        dodge: 3,
        willpower: 6,
        armour: { rating: 1 },
        weapons: [PISTOL, KNIFE],
      },
    },
    {
      name: "Sister Benedikta",
      side: "Hunters",
      playable: true,
      position: at(1, 2, EAST),
      sheet: {
        dexterity: 3,
        perception: 4,
        wits: 3,
        firearms: 4,
        dodge: 2,
        alertness: 3,
        willpower: 8,
        armour: { rating: 1 },
        weapons: [RIFLE],
      },
    },
    {
      name: "Lucan Voss",
      side: "Night shift",
      position: at(14, 4, WEST),
      sheet: {
        nature: "vampire",
        strength: 3,
        dexterity: 3,
        stamina: 3,
        wits: 3,
        brawl: 4,
        dodge: 2,
        stealth: 3,
        willpower: 5,
        celerity: 1,
        fortitude: 1,
        claws: true,
      },
    },
    {
      name: "Dunstan Pike",
      side: "Night shift",
      position: at(13, 6, WEST),
      sheet: { dexterity: 3, firearms: 3, dodge: 2, willpower: 3, weapons: [REVOLVER] },
    },
    {
      name: "Marguerite Oakes",
      side: "Night shift",
      position: at(13, 2, WEST),
      sheet: { strength: 3, dexterity: 3, stamina: 3, melee: 3, willpower: 3, weapons: [AXE] },
    },
  ],
};
