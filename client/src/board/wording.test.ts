import { expect, test } from "vitest";
import { combatant } from "./testing/cast.ts";
import { oddsOf, stateOf } from "./wording.ts";

test("a figure's state leaves out the rules' bookkeeping", () => {
  const conditions = [
    { key: "used", label: "Used this turn", secret: true },
    { key: "prone", label: "Prone" },
  ];
  expect(stateOf(combatant("Asha", "Crew", { conditions }))).toEqual(["Crew", "unhurt", "Prone"]);
});

test.each([
  [{ chance: 0.625, number: 11 }, "63%"],
  [{ chance: 0.998 }, ">99%"],
  [{ chance: 0.002 }, "<1%"],
  [{ chance: 0 }, "0%"],
  [{ number: 11 }, "11"],
  [{}, undefined],
])("the odds of %o read %s", (known, odds) => {
  expect(oddsOf({ id: "a", forecast: { label: "To hit", terms: [], ...known } })).toBe(odds);
});
