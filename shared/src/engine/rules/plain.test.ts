import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "./plain.ts";

test("a plain copy is what JSON would give back", () => {
  const key = fc.constantFrom("a", "b", "0", "constructor");
  const values = fc.array(fc.anything({ key }));
  const agrees = (value) => {
    expect(plain(value)).toEqual(JSON.parse(JSON.stringify(value)));
  };
  fc.assert(fc.property(values, agrees), { seed: 1, numRuns: 300 });
});
