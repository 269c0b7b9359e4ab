import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff } from "./patch.ts";

const overTheWire = (patch) => (patch === undefined ? patch : JSON.parse(JSON.stringify(patch)));

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, "a", null, true),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("id", "a", "b"), tie("value"), { noNullPrototype: true }),
  ),
}));

test("a patch turns any value into any other, and leaves the first as it was", () => {
  const property = fc.property(value, value, (before, after) => {
    const copy = structuredClone(before);
    expect(applyPatch(before, overTheWire(diff(before, after)))).toEqual(after);
    expect(before).toEqual(copy);
    expect(diff(before, copy)).toBeUndefined();
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test("a feed that slides sends only its new line", () => {
  const lines = (...ids) => ids.map((id) => ({ id: `line${id}` }));
  expect(diff(lines(1, 2, 3), lines(2, 3, 4))).toEqual([0, 1, lines(4)]);
  expect(diff(lines(1, 2, 3), lines(1, 3, 4))).toEqual([1, 1, lines(4)]);
});
