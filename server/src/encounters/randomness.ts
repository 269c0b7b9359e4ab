import { randomInt } from "node:crypto";
import type { Randomness } from "@riposte/shared/host";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SYMBOLS = `${LETTERS}0123456789_-`;

export function randomId(length: number): string {
  const codes = [LETTERS.charCodeAt(randomInt(LETTERS.length))];
  while (codes.length < length) codes.push(SYMBOLS.charCodeAt(randomInt(SYMBOLS.length)));
  return String.fromCharCode(...codes);
}

/** `randomInt` is unbiased, and draws on a buffer that it refills from the system's generator. */
export const secureRandomness: Randomness = {
  die: (sides) => randomInt(1, sides + 1),
  id: () => randomId(8),
};
