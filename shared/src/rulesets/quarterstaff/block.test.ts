import { expect, test } from "vitest";
import { stage } from "../../testing/index.ts";
import { quarterstaff } from "./index.ts";

test("qs.block: the second hit of a round cannot be blocked", () => {
  const cast = [
    { name: "Asha", side: "A", sheet: { skill: 9 } },
    { name: "Bran", side: "A", sheet: { skill: 8 } },
    { name: "Cole", side: "B", sheet: { skill: 7, grit: 8 } },
  ];
  const fight = stage(quarterstaff, { cast }).start();
  fight.dice(1, 1).act("Asha", "strike", { target: "Cole" });
  fight.restart().dice(3, 4).answer("Cole", "block");
  expect(fight.pool("Cole", "grit")).toBe(8);

  fight.dice(1, 1, 5).act("Bran", "strike", { target: "Cole" });
  expect(fight.pool("Cole", "grit")).toBe(3);
  expect(fight.waiting).toEqual(["Cole: action"]);
});
