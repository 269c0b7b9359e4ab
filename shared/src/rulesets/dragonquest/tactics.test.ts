import { expect, test } from "vitest";
import {
  asha,
  begin,
  bow,
  bran,
  cole,
  dagger,
  dropSword,
  FAR,
  keepActions,
  PROPOSED,
  sword,
} from "./testing/fighters.ts";

const unaided = (fight, name = "Asha") =>
  fight.gm({ type: "autoplay", prompt: fight.promptId(name) });
const evades = (fight) => keepActions(unaided(fight)).conditionsOf("Asha").includes("evading");
const ranked = (rank) => asha({ weapons: [sword(rank)] });

test("one against one it strikes, under either rule", () => {
  expect([{}, PROPOSED].map((options) => evades(begin([asha(), bran()], options)))).toEqual([
    false,
    false,
  ]);
});

test("outnumbered, a master evades under either rule, and a novice only as proposed", () => {
  const outnumbered = (rank, options) => evades(begin([ranked(rank), bran(), cole()], options));
  expect([outnumbered(9), outnumbered(9, PROPOSED)]).toEqual([true, true]);
  expect([outnumbered(1), outnumbered(1, PROPOSED)]).toEqual([false, true]);
});

test("as proposed, it does not evade foes who have already acted", () => {
  const fight = keepActions(begin([asha({ pc: 1 }), bran(), cole()], PROPOSED));
  unaided(fight.act("Bran", "pass").act("Cole", "pass"));
  expect(fight.rolls({ rule: "dq.strike", by: "Asha" })).toHaveLength(1);
});

test("it crosses open ground evading if an archer waits, and at a run if not", () => {
  expect(evades(begin([asha(), bran({ weapons: [bow] }, FAR)]))).toBe(true);
  expect(unaided(begin([asha(), bran({}, FAR)])).story()).toContain("Asha moves 5 hexes.");
});

test("it picks up what it dropped, and draws a blade when caught with a bow", () => {
  expect(unaided(dropSword(begin([asha(), bran()]))).story()).toContain("Asha picks up the Sword.");
  expect(unaided(begin([asha({ weapons: [bow, dagger] }), bran()])).story()).toContain(
    "Asha readies the Dagger.",
  );
});
