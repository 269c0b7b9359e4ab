import { expect, test } from "vitest";
import { secureRandomness } from "../server/src/encounters/randomness.ts";
import { restartDice } from "./seeded-dice.js";

const roll = (count: number) => Array.from({ length: count }, () => secureRandomness.die(6));

test("a server under test rolls the same dice each time, and its ids still differ", () => {
  const [dice, id] = [roll(20), secureRandomness.id()];
  restartDice();
  expect(roll(20)).toEqual(dice);
  expect(secureRandomness.id()).not.toBe(id);
});

test("the server's die shows each of its faces, and no other", () => {
  expect([...new Set(roll(200))].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6]);
});
