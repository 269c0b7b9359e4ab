import { neighbours } from "@riposte/shared/board";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centreOf, HEX_WIDTH, hexUnder, outlineOf } from "./plane.ts";

test("the hex under a point is the one whose centre is nearest", () => {
  const coordinate = fc.integer({ min: -500, max: 13_000 });
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      const hex = hexUnder({ x, y });
      const [own, ...others] = [hex, ...neighbours(hex)]
        .map(centreOf)
        .map((centre) => Math.hypot(centre.x - x, centre.y - y));
      expect(own).toBeLessThan(HEX_WIDTH * 0.58);
      expect(own).toBeLessThanOrEqual(Math.min(...others) + 1e-6);
    }),
    { seed: 7 },
  );
});

test("an outline leaves out the edges between its own hexes", () => {
  const middle = { q: 2, r: 2 };
  expect(outlineOf([middle]).match(/M/g)).toHaveLength(6);
  expect(outlineOf([middle, ...neighbours(middle)]).match(/M/g)).toHaveLength(18);
});
