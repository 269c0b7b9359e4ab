import { rulesets } from "@riposte/shared/rulesets";
import { expect, test } from "vitest";
import { z } from "zod";
import { readRuleOptions } from "./rule-options.ts";

const game = {
  ...rulesets.get("freeform"),
  name: "Duel",
  options: z.object({
    edition: z.enum(["2014", "new"]).default("2014"),
    wet: z.boolean().default(false),
    bonus: z.int().min(-5).max(5).default(0),
    dice: z.string().default("1d6"),
  }),
};
const read = (...settings) => readRuleOptions(game, settings);

test("a value is read as its option's kind, and the last one counts", () => {
  expect(read("edition=2014", "wet=off", "wet=Yes", "bonus=-2", "dice=20")).toEqual({
    edition: "2014",
    wet: true,
    bonus: -2,
    dice: "20",
  });
});

test.each([
  ["edition=old", 'The option "edition" cannot be "old". It takes 2014 or new.'],
  ["wet=maybe", "It takes true or false."],
  ["bonus=", "It takes a number from -5 to 5."],
  ["dry=true", 'Duel has no option "dry". Its options are: edition (2014 or new), wet ('],
  ["wet", 'as KEY=VALUE, not "wet"'],
])("%s is refused, with what would do", (setting, message) => {
  expect(() => read(setting)).toThrow(message);
});
