import { expect, test } from "vitest";
import { reportOf } from "./report.ts";
import { changesIn, lengthInWords, percent, tablesOfUses, warningsIn } from "./wording.ts";

const arm = { options: {}, label: "", snapshot: "" };
const plan = {
  ruleset: "game",
  seed: 1,
  maxRounds: 9,
  sides: ["Us", "__proto__"],
  cast: [
    { id: "a", name: "Thug", side: "Us" },
    { id: "b", name: "Thug", side: "__proto__" },
  ],
  arms: [arm, arm],
};
const won = (rounds) => ({ rounds, winner: "Us", fell: [1] });
const lost = (rounds) => ({ rounds, winner: "__proto__", fell: [0] });
const played = (outcomes, what, times, worked) => ({
  outcomes,
  uses: { choices: [{ question: "Actions", what, times }], attempts: [{ what, times, worked }] },
});

const report = reportOf(plan, [
  [played([won(1), lost(4)], "Strike", 5, 1), played([won(2), won(2)], "Strike", 2, 2)],
  [
    played(
      [
        { rounds: 4, winner: null, fell: [0, 1] },
        { rounds: null, winner: null, fell: [], fault: "No such weapon" },
      ],
      "Strike",
      3,
      1,
    ),
    played([won(2), lost(2)], "Parry", 1, 0),
  ],
]);

test("wins, draws and capped fights are told apart, and only finished fights have a length", () => {
  expect(report).toMatchObject({ fights: 4, finished: 3, draws: 1, meanRounds: 3 });
  expect(JSON.stringify(report.wins)).toBe('{"Us":1,"__proto__":1}');
  expect(report.winRates.Us.value).toBe(0.25);
  expect(report.lengths).toEqual([1, 0, 0, 2]);
  expect(report.combatants.map(({ fell }) => fell)).toEqual([2, 2]);
  expect(lengthInWords(report, "turn")).toBe(
    "3.0 turns on average; half are over in 4, nine in ten in 4.",
  );
  expect(warningsIn(report, "turn")).toEqual([
    "1 of 4 fights under A reached the cap of 9 turns without a result.",
    "1 of 4 fights under A left nobody standing.",
    "A rule failed in 1 of 4 fights under A: No such weapon",
  ]);
});

test("the difference is the second set less the first, and claims nothing from four fights", () => {
  expect(changesIn(report, "turn")).toEqual([
    ["Wins for Us", "+50.0 points (-16.6 to +83.2): could be chance"],
    ["Wins for __proto__", "0.0 points (-56.6 to +56.6): could be chance"],
  ]);
});

test("what only one set of options used has its row under both", () => {
  expect(tablesOfUses(report).map(({ title, rows }) => [title, ...rows])).toEqual([
    [
      "What was tried",
      ["Strike", "2.00", "25.0%", "0.50", "100.0%"],
      ["Parry", "0", "-", "0.25", "0.0%"],
    ],
    ["Actions", ["Strike", "2.00", "0.50"], ["Parry", "0", "0.25"]],
  ]);
});

test("two shares of one whole are written so that they add up", () => {
  const written = [1021, 979, 907, 1093, 0, 2000].map((wins) => percent(wins / 2000));
  expect(written).toEqual(["51.0%", "49.0%", "45.4%", "54.6%", "0.0%", "100.0%"]);
});
