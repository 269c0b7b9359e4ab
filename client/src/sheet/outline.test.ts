import { fieldsOf } from "@riposte/shared/roster";
import { expect, test } from "vitest";
import { outlineOf } from "./outline.ts";

const named = (properties) => ({
  type: "array",
  items: { type: "object", properties: { name: { type: "string" }, ...properties } },
});
const [weapons] = fieldsOf({
  type: "object",
  properties: {
    weapons: named({
      hands: { type: "integer", title: "Hands", default: 1 },
      modes: named({ bonus: { type: "integer", title: "Bonus" } }),
    }),
  },
});

test("a weapon's attacks stand under it, and a name keeps its own brackets", () => {
  const spear = { name: "Spear (long)", hands: 2, modes: [{ name: "Thrust", bonus: 3 }] };
  expect(outlineOf(weapons, [spear, { name: "Rock", hands: 1 }])).toEqual([
    {
      name: "Spear (long)",
      details: "Hands 2",
      parts: [{ name: "Thrust", details: "Bonus 3", parts: [] }],
    },
    { name: "Rock", parts: [] },
  ]);
});
